import { statSync } from "node:fs";
import { open, rm } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";
import { CorpusError } from "../errors.ts";

/** Nearly twice the course's zip. */
const MAX_BYTES = 1e9;
const STALL_MS = 30_000;
const RETRY_MS = 300;
/** How many tries in a row may get no further than an earlier one. */
const MAX_FRUITLESS_TRIES = 3;

type OnBytes = (done: number, total?: number) => void;

/** Fetches `url` into `path`, going on from whatever is there. A broken transfer is tried again while it gains. */
export async function fetchToFile(url: string, path: string, onBytes: OnBytes): Promise<void> {
  let furthest = sizeOf(path);
  for (let fruitless = 0; ; await delay(RETRY_MS * fruitless)) {
    try {
      return await fetchRest(url, path, onBytes);
    } catch (error) {
      // A failure of the disk has a `syscall`; fetch keeps the network's in `cause`.
      if (error instanceof CorpusError || (error as NodeJS.ErrnoException).syscall) throw error;
      fruitless = sizeOf(path) > furthest ? 0 : fruitless + 1;
      furthest = Math.max(furthest, sizeOf(path));
      if (fruitless < MAX_FRUITLESS_TRIES) continue;
      const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      throw new CorpusError(`Cannot download ${url} (${message || code}). Run the command again to resume.`, {
        cause: error,
      });
    }
  }
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

async function fetchRest(url: string, path: string, onBytes: OnBytes): Promise<void> {
  const saved = sizeOf(path);
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(new Error("the server stopped sending")), STALL_MS);
  try {
    const headers = { "accept-encoding": "identity", ...(saved > 0 && { range: `bytes=${saved}-` }) };
    const response = await fetch(url, { headers, signal: stall.signal });
    const [, rangeStart, rangeTotal] =
      /^bytes (?:(\d+)-\d+|\*)\/(\d+)/.exec(response.headers.get("content-range") ?? "") ?? [];
    const resumed = response.status === 206;
    if (response.status === 416 && Number(rangeTotal) === saved) return;
    if (response.status === 416 || (resumed && Number(rangeStart) !== saved)) {
      await rm(path, { force: true });
      throw new Error("the server sent the wrong part");
    }
    checkAnswer(url, response);
    const total = Number(resumed ? rangeTotal : response.headers.get("content-length")) || undefined;
    checkSize(url, total ?? 0);

    let done = resumed ? saved : 0;
    const file = await open(path, resumed ? "a" : "w");
    try {
      for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
        timer.refresh();
        done += chunk.length;
        checkSize(url, done);
        await file.appendFile(chunk);
        onBytes(done, total);
      }
    } finally {
      await file.close();
    }
    if (total && done < total) throw new Error("the transfer was cut short");
  } finally {
    clearTimeout(timer);
    stall.abort();
  }
}

function checkAnswer(url: string, { ok, status, statusText, headers }: Response): void {
  if (status >= 500) throw new Error(`the server answered ${status} ${statusText}`);
  if (!ok)
    throw new CorpusError(
      `${url} answered ${status} ${statusText}. Check the address, or give one with --url.`,
    );
  if (headers.get("content-type")?.startsWith("text/html")) {
    throw new CorpusError(
      `${url} answered with a web page, not a zip. Check the address, and any network login.`,
    );
  }
}

function checkSize(url: string, bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new CorpusError(`${url} is over ${MAX_BYTES / 1e9} GB, so it is not the course's zip.`);
}
