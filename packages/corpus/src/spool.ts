import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CorpusError, reasonOf } from "./errors.ts";

/**
 * A temporary file that any thread can append to and read. It has no name once it is open, so the system takes
 * it back however the process ends. It is plain data, and can be posted to a worker.
 */
export interface Spool {
  descriptor: number;
  /** Shared: the first free byte. */
  end: BigInt64Array;
}

export interface Extent {
  offset: number;
  bytes: number;
}

export function openSpool(): Spool {
  const path = join(tmpdir(), `foreword-${randomUUID()}`);
  return explainingFailure(() => {
    const descriptor = openSync(path, "wx+", 0o600);
    unlinkSync(path);
    return { descriptor, end: new BigInt64Array(new SharedArrayBuffer(8)) };
  });
}

export function append(spool: Spool, data: NodeJS.TypedArray): Extent {
  const bytes = data.byteLength;
  const offset = Number(Atomics.add(spool.end, 0, BigInt(bytes)));
  explainingFailure(() => {
    for (let done = 0; done < bytes; )
      done += writeSync(spool.descriptor, data, done, bytes - done, offset + done);
  });
  return { offset, bytes };
}

export function readInto(spool: Spool, { offset, bytes }: Extent, target: NodeJS.TypedArray): void {
  const read = readSync(spool.descriptor, target, 0, bytes, offset);
  if (read !== bytes) throw new CorpusError(`A temporary file in ${tmpdir()} was cut short.`);
}

export function closeSpool(spool: Spool): void {
  closeSync(spool.descriptor);
}

function explainingFailure<T>(action: () => T): T {
  try {
    return action();
  } catch (cause) {
    throw new CorpusError(
      `Cannot write a temporary file in ${tmpdir()}: ${reasonOf(cause)}. Set TMPDIR (TEMP on Windows) to a folder with room for the text.`,
      { cause },
    );
  }
}
