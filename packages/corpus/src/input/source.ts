import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { CorpusError, reasonOf } from "../errors.ts";

/** One text to read: a file, a zip entry or standard input. */
export interface Source {
  /** Short and unique, with no absolute path, because it goes into the model. */
  name: string;
  /** The file on disk that holds it, or "-" for standard input. */
  path: string;
  /** Where the user can find it, for messages. */
  label: string;
  /** What the reports to `onRead` will add up to, if that is known. */
  bytes?: number;
  /** Its bytes, decompressed but not decoded. */
  read(onRead?: (bytes: number) => void): AsyncIterable<Buffer>;
}

/** A source before it has been given a name. */
export type Location = Omit<Source, "name">;

const CHUNK_BYTES = 1 << 20;
/** Prose shrinks about threefold, so only a decompression bomb is past both of these. */
const MAX_EXPANSION = 100;
const FREE_EXPANSION_BYTES = 256e6;

export function checkExpansion(label: string, packedBytes: number, unpackedBytes: number): void {
  if (unpackedBytes <= FREE_EXPANSION_BYTES || unpackedBytes <= packedBytes * MAX_EXPANSION) return;
  throw new CorpusError(
    `${label} expands past the limit of ${FREE_EXPANSION_BYTES / 1e6} MB and ${MAX_EXPANSION} times its size. Unpack it yourself if you trust it.`,
  );
}

/** Restates a failure of the file system or of a decompressor as a message about one input. */
export function readFailure(label: string, error: unknown): CorpusError {
  if (error instanceof CorpusError) return error;
  const { syscall, message } = error as NodeJS.ErrnoException;
  const reason = syscall ? reasonOf(error) : `it is damaged or misnamed (${message})`;
  return new CorpusError(`Cannot read ${label}: ${reason}.`, { cause: error });
}

export function standardInput(): Location {
  const label = "standard input";
  return { path: "-", label, read: (onRead) => reportChunks(label, process.stdin, onRead) };
}

/** `bytes` is undefined for a named pipe, which can be read only once. */
export function fileLocation(path: string, bytes: number | undefined): Location {
  const highWaterMark = Math.min(bytes || CHUNK_BYTES, CHUNK_BYTES);
  const read: Source["read"] = (onRead) => {
    const stored = reportChunks(path, createReadStream(path, { highWaterMark }), onRead);
    return isGzip(path) ? gunzip(path, stored, bytes ?? Number.POSITIVE_INFINITY) : stored;
  };
  return { path, label: path, bytes, read };
}

export function isGzip(path: string): boolean {
  return /\.gz$/i.test(path);
}

async function* reportChunks(
  label: string,
  stream: Readable,
  onRead?: (bytes: number) => void,
): AsyncIterable<Buffer> {
  try {
    for await (const chunk of stream) {
      onRead?.(chunk.length);
      yield chunk;
    }
  } catch (error) {
    throw readFailure(label, error);
  }
}

async function* gunzip(
  path: string,
  packed: AsyncIterable<Buffer>,
  packedBytes: number,
): AsyncIterable<Buffer> {
  // The callback has nothing to do: a failure at any stage also ends the iteration below.
  const unpacked = pipeline(packed, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  let unpackedBytes = 0;
  yield* reportChunks(path, unpacked, (bytes) => {
    unpackedBytes += bytes;
    checkExpansion(path, packedBytes, unpackedBytes);
  });
}
