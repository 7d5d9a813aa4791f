import { randomBytes } from "node:crypto";
import { accessSync, constants, createWriteStream, openSync, realpathSync, rmSync, statSync } from "node:fs";
import { rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { systemReason, UsageError } from "./errors.ts";
import { clearProgress } from "./progress.ts";

type Piece = string | Uint8Array;
type Content = Piece | Iterable<Piece> | AsyncIterable<Piece>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Refuses, before any long work, a path that cannot be written or that is one of the inputs. */
export function checkOutput(path: string, inputs: string[] = []): void {
  if (path === "-") return;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /(^|[\\/])$/.test(path)) {
      throw new UsageError(`Cannot write "${path}": it names a folder. Name a file.`);
    }
    accessSync(existing ? path : dirname(path), constants.W_OK);
    if (!existing?.isFile()) return;
    const target = realpathSync(path);
    if (
      inputs.some(
        (input) => statSync(input, { throwIfNoEntry: false })?.isFile() && realpathSync(input) === target,
      )
    ) {
      throw new UsageError(`${path} is an input, and would be overwritten. Name another output.`);
    }
  } catch (error) {
    throw writeFailure(path, error);
  }
}

/**
 * Writes a file whole or not at all: a failure or Ctrl-C leaves the old one, and nothing else, behind.
 * "-" is standard output.
 */
export async function writeOutput(path: string, content: Content): Promise<void> {
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  if (path === "-") return writeStandardOutput(pieces);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe has no old content to protect, and must not be replaced by a file.
    if (existing && !existing.isFile()) await pipeline(pieces, createWriteStream(path));
    else await replaceFile(existing ? realpathSync(path) : path, pieces, existing?.mode);
  } catch (error) {
    throw writeFailure(path, error);
  }
}

async function writeStandardOutput(pieces: Exclude<Content, Piece>): Promise<void> {
  for await (const piece of pieces) {
    if (process.stdout.isTTY) clearProgress();
    await new Promise((written) => process.stdout.write(piece, written));
  }
}

async function replaceFile(path: string, pieces: Exclude<Content, Piece>, mode?: number): Promise<void> {
  const temporary = join(
    dirname(path),
    `.${basename(path).slice(0, 60)}.${randomBytes(4).toString("hex")}.tmp`,
  );
  const remove = (): void => rmSync(temporary, { force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    remove();
    process.kill(process.pid, signal);
  };
  // Handlers are set only now: with one in place, Ctrl-C would have to wait for any busy loop to end.
  for (const signal of SIGNALS) process.once(signal, interrupt);
  process.once("exit", remove);
  try {
    await pipeline(pieces, createWriteStream("", { fd: openSync(temporary, "wx", mode), flush: true }));
    await rename(temporary, path);
  } finally {
    remove();
    process.off("exit", remove);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

function writeFailure(path: string, error: unknown): unknown {
  const reason = systemReason(error);
  if (!reason) return error;
  const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
  const problem = isMissing ? `there is no folder ${dirname(path)}` : reason;
  return new UsageError(`Cannot write ${path}: ${problem}.`, { cause: error });
}
