import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join, posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { CorpusError } from "../errors.ts";
import { listZip } from "../input/zip.ts";
import { localeName } from "../locales/locale.ts";
import type { Progress } from "../resources.ts";
import { type Checksums, COURSE_CHECKSUMS } from "./course.ts";
import { fetchToFile } from "./transfer.ts";

export interface DownloadOptions {
  locale?: string;
  checksums?: Checksums;
  onProgress?(progress: Progress): void;
}

export interface Download {
  files: string[];
  /** The zip, which is kept for the other locales. Absent if the files were there already. */
  archive?: string;
}

/** One text to unpack. Its paths come from the checksum list, never from the archive. */
interface Wanted {
  entryName: string;
  sha256: string;
  staged: string;
  path: string;
}

/** Fetches the course's zip, and unpacks one locale into `folder` once all of its texts have the right hashes. */
export async function downloadCorpus(
  url: string,
  folder: string,
  options: DownloadOptions = {},
): Promise<Download> {
  const { checksums = COURSE_CHECKSUMS, onProgress = () => {} } = options;
  const locale = localeName(options.locale);
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new CorpusError(`"${url}" is not an http or https address.`);
  // Hidden, so that training on the folder never meets a partial file.
  const workFolder = join(folder, ".download");
  const wanted = Object.entries(checksums)
    .filter(([entryName]) => localeOf(entryName) === locale)
    .map(([entryName, sha256]) => {
      const name = posix.basename(entryName);
      return { entryName, sha256, staged: join(workFolder, name), path: join(folder, locale, name) };
    });
  if (wanted.length === 0) {
    const locales = [...new Set(Object.keys(checksums).map(localeOf))];
    throw new CorpusError(`The corpus has no ${locale}. Choose from ${locales.join(", ")}.`);
  }
  const files = wanted.map(({ path }) => path);
  const missing = await notYetUnpacked(wanted);
  if (missing.length === 0) return { files };

  const archive = join(workFolder, "corpus.zip");
  await mkdir(workFolder, { recursive: true });
  if (!existsSync(archive)) {
    await fetchToFile(url, `${archive}.part`, (done, total) =>
      onProgress({ stage: "Downloading", done, total }),
    );
    await rename(`${archive}.part`, archive);
  }
  try {
    await unpack(archive, missing, onProgress);
    await mkdir(join(folder, locale), { recursive: true });
    for (const { staged, path } of missing) await rename(staged, path);
  } catch (error) {
    if (!(error instanceof CorpusError)) throw error;
    await rm(archive);
    throw new CorpusError(`${error.message} The download was removed; check ${url} and try again.`, {
      cause: error,
    });
  } finally {
    for (const { staged } of missing) await rm(staged, { force: true });
  }
  return { files, archive };
}

function localeOf(entryName: string): string {
  return posix.basename(posix.dirname(entryName));
}

/** A file that is there with other content may be the user's own work, so it is never replaced. */
async function notYetUnpacked(wanted: Wanted[]): Promise<Wanted[]> {
  for (const { path, sha256 } of wanted) {
    if (existsSync(path) && (await hashOf(path)) !== sha256) {
      throw new CorpusError(`${path} differs from the course's file. Move or delete it, then try again.`);
    }
  }
  return wanted.filter(({ path }) => !existsSync(path));
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

async function unpack(
  archive: string,
  wanted: Wanted[],
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const entries = await listZip(archive);
  for (const { entryName, sha256, staged } of wanted) {
    const entry = entries.find((candidate) => candidate.entryName === entryName);
    if (!entry) throw new CorpusError(`The zip has no ${entryName}.`);
    let done = 0;
    const chunks = entry.read((bytes) => {
      done += bytes;
      onProgress({ stage: `Unpacking ${posix.basename(entryName)}`, done, total: entry.bytes });
    });
    await pipeline(chunks, createWriteStream(staged));
    if ((await hashOf(staged)) !== sha256) throw new CorpusError(`${entryName} has the wrong SHA-256 hash.`);
  }
}
