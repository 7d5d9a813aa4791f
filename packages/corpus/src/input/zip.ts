import { stat } from "node:fs/promises";
import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";
import { CorpusError } from "../errors.ts";
import { checkExpansion, type Location, readFailure } from "./source.ts";

export interface ZipEntry extends Location {
  /** Its path inside the archive, with forward slashes. */
  entryName: string;
}

/** The files in a zip archive. One with an absolute or climbing entry name is refused whole. */
export async function listZip(path: string): Promise<ZipEntry[]> {
  try {
    const entries: Entry[] = [];
    for await (const entry of (await openZip(path)).eachEntry()) {
      if (!entry.fileName.endsWith("/")) entries.push(entry);
    }
    const unpackedBytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    checkExpansion(path, (await stat(path)).size, unpackedBytes);
    return entries.map((entry) => {
      const label = `${path}/${entry.fileName}`;
      const read: Location["read"] = (onRead) => readEntry(path, label, entry, onRead);
      return { path, label, entryName: entry.fileName, bytes: entry.uncompressedSize, read };
    });
  } catch (error) {
    throw readFailure(path, error);
  }
}

async function openZip(path: string): Promise<ZipFile> {
  const { openPromise } = await import("yauzl");
  return openPromise(path);
}

async function* readEntry(
  path: string,
  label: string,
  entry: Entry,
  onRead?: (bytes: number) => void,
): AsyncIterable<Buffer> {
  if (entry.isEncrypted()) throw new CorpusError(`${label} is encrypted. Unpack it first.`);
  let zip: ZipFile | undefined;
  try {
    zip = await openZip(path);
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      onRead?.(chunk.length);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error("wrong checksum");
  } catch (error) {
    throw readFailure(label, error);
  } finally {
    zip?.close();
  }
}
