import { existsSync, realpathSync } from "node:fs";
import { stat } from "node:fs/promises";
import { isAbsolute, resolve, sep } from "node:path";
import { CorpusError } from "../errors.ts";
import { localeName } from "../locales/locale.ts";
import { encodingName } from "./decode.ts";
import { isZip, type Skipped, TextFinder } from "./folders.ts";
import { fileLocation, type Location, readFailure, type Source, standardInput } from "./source.ts";

export interface InputOptions {
  /** Picks among folders named like en_US, as the course's zip has. */
  locale?: string;
  /** Any label that TextDecoder knows. A byte order mark overrides it. */
  encoding?: string;
  /** Treat each run of lines between blank lines as one line. */
  joinLines?: boolean;
}

export interface FoundSources {
  sources: Source[];
  skipped: Skipped[];
}

/** Turns files, folders, globs, `.gz` and `.zip` archives and "-" into the texts to read, each of them once. */
export async function findSources(inputs: string[], options: InputOptions): Promise<FoundSources> {
  if (inputs.length === 0)
    throw new CorpusError("No input. Name a file, a folder, a zip, or - for standard input.");
  const finder = new TextFinder(localeName(options.locale), encodingName(options.encoding));
  const found = new Map<string, Location>();
  for (const input of inputs) {
    const skippedBefore = finder.skipped.length;
    const locations = await locate(input, finder).catch((error: NodeJS.ErrnoException) => {
      throw readFailure(error.path ?? input, error);
    });
    if (locations.length === 0) throw noText(input, finder.skipped.slice(skippedBefore));
    for (const location of locations) {
      const identity = identify(location);
      if (found.has(identity)) finder.skipped.push({ name: location.label, reason: "given twice" });
      else found.set(identity, location);
    }
  }
  return { sources: withNames([...found.values()]), skipped: finder.skipped };
}

async function locate(input: string, finder: TextFinder): Promise<Location[]> {
  if (input === "-") return [standardInput()];
  if (existsSync(input) || !/[*?[{]/.test(input)) return locatePath(input, finder, true);
  const { glob } = await import("tinyglobby");
  const pattern = input.replaceAll(sep, "/");
  const paths = await glob(pattern, { absolute: isAbsolute(input), expandDirectories: false });
  if (paths.length === 0) throw new CorpusError(`No file matches ${input}.`);
  const locations: Location[][] = [];
  for (const path of paths.sort()) locations.push(await locatePath(path, finder, false));
  return locations.flat();
}

/** A file that the user named is never skipped: if it is not text, reading it fails. */
async function locatePath(path: string, finder: TextFinder, named: boolean): Promise<Location[]> {
  const stats = await stat(path);
  if (stats.isDirectory()) return finder.inFolder(path);
  if (isZip(path)) return finder.inZip(path);
  const location = fileLocation(path, stats.isFile() ? stats.size : undefined);
  return named || (await finder.isText(location)) ? [location] : [];
}

function noText(input: string, skipped: Skipped[]): CorpusError {
  const example = skipped.find(({ reason }) => reason.includes("--")) ?? skipped[0];
  const detail = example ? ` Skipped ${skipped.length}, such as ${example.name}: ${example.reason}.` : "";
  return new CorpusError(`No text files in ${input}.${detail}`);
}

function identify({ path, label, bytes }: Location): string {
  return bytes === undefined ? path : realpathSync(path) + label.slice(path.length);
}

/** Names each source by as few of its path's last parts as tell it from the others. */
function withNames(locations: Location[]): Source[] {
  const routes = locations.map(({ path, label }) =>
    path === "-" ? ["stdin"] : resolve(label).replace(/\.gz$/i, "").normalize("NFC").split(sep).slice(1),
  );
  const nameAt = (route: string[], depth: number): string => route.slice(-depth).join("/");
  const uses = new Map<string, number>();
  for (const route of routes) {
    for (let depth = 1; depth <= route.length; depth++) {
      uses.set(nameAt(route, depth), (uses.get(nameAt(route, depth)) ?? 0) + 1);
    }
  }
  return routes.map((route, index) => {
    const depth = route.findIndex((_, extra) => uses.get(nameAt(route, extra + 1)) === 1) + 1;
    const name = depth > 0 ? nameAt(route, depth) : `${nameAt(route, 1)} (${index + 1})`;
    return { ...locations[index], name };
  });
}
