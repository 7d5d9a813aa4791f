import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { openText } from "./decode.ts";
import { fileLocation, isGzip, type Location } from "./source.ts";
import { listZip } from "./zip.ts";

export interface Skipped {
  name: string;
  reason: string;
}

/** A file inside a folder or an archive, with the names that lead to it from there. */
interface Member {
  location: Location;
  route: string[];
}

const HIDDEN = /^(\.|~\$|__MACOSX$|node_modules$)|~$/;
const MARKUP_OR_DATA = /\.(html?|xml|svg|css|[cm]?js|jsonl?|ya?ml|[ct]sv|arpa)(\.gz)?$/i;
const LOCALE_FOLDER = /^[a-z]{2}_[A-Z]{2}$/;

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Picks the texts out of folders and archives, and records why it passed over the rest. */
export class TextFinder {
  readonly skipped: Skipped[] = [];
  readonly #locale: string;
  readonly #encoding: string;

  constructor(locale: string, encoding: string) {
    this.#locale = locale;
    this.#encoding = encoding;
  }

  async inFolder(path: string): Promise<Location[]> {
    return this.#choose(await this.#walk(path, [], new Set()));
  }

  async inZip(path: string): Promise<Location[]> {
    return this.#choose(await zipMembers(path, []));
  }

  /** Whether a file starts like text. One that does not is recorded as skipped. */
  async isText(location: Location): Promise<boolean> {
    const text = await openText(location.read(), this.#encoding);
    await text.close();
    if (text.refusal) this.skipped.push({ name: location.label, reason: text.refusal });
    return !text.refusal;
  }

  async #walk(folder: string, route: string[], visited: Set<string>): Promise<Member[]> {
    const realFolder = await realpath(folder);
    if (visited.has(realFolder)) return [];
    visited.add(realFolder);
    const members: Member[][] = [];
    for (const name of (await readdir(folder)).sort()) {
      const path = join(folder, name);
      const stats = await stat(path).catch(() => undefined);
      if (HIDDEN.test(name)) this.skipped.push({ name: path, reason: "hidden or temporary" });
      else if (stats?.isDirectory()) members.push(await this.#walk(path, [...route, name], visited));
      else if (!stats?.isFile()) this.skipped.push({ name: path, reason: "a broken link or not a file" });
      else if (isZip(name)) members.push(await zipMembers(path, route));
      else members.push([{ location: fileLocation(path, stats.size), route: [...route, name] }]);
    }
    return members.flat();
  }

  async #choose(members: Member[]): Promise<Location[]> {
    const unpacked = new Set(
      members.flatMap(({ location }) => (isPacked(location) ? [] : identities(location))),
    );
    const chosen: Location[] = [];
    for (const { location, route } of members) {
      const isCopy = isPacked(location) && identities(location).some((identity) => unpacked.has(identity));
      const reason = isCopy ? "a packed copy of another file" : this.#reasonToSkip(route);
      if (reason) this.skipped.push({ name: location.label, reason });
      else if (await this.isText(location)) chosen.push(location);
    }
    return chosen;
  }

  #reasonToSkip(route: string[]): string | undefined {
    if (route.some((name) => HIDDEN.test(name))) return "hidden or temporary";
    const locale = route.slice(0, -1).find((name) => LOCALE_FOLDER.test(name));
    if (locale && locale !== this.#locale) return `another language; --locale ${locale} reads it`;
    if (MARKUP_OR_DATA.test(route[route.length - 1]))
      return "markup or data; name the file to read it anyway";
    return undefined;
  }
}

async function zipMembers(path: string, route: string[]): Promise<Member[]> {
  const members = (await listZip(path)).map((entry) => ({
    location: entry,
    route: [...route, ...entry.entryName.split("/").filter((name) => name !== ".")],
  }));
  return members.sort((a, b) => (a.location.label < b.location.label ? -1 : 1));
}

function isPacked({ path }: Location): boolean {
  return isZip(path) || isGzip(path);
}

/** People unpack archives in place. A `.gz` then shares its path with the result, a zip entry its name and size. */
function identities({ label, bytes }: Location): string[] {
  return [label.replace(/\.gz$/i, ""), `${basename(label)}\0${bytes}`];
}
