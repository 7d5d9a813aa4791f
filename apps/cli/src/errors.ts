import { getSystemErrorMap } from "node:util";
import { printable } from "./format.ts";

/** A mistake in how a command was called. Its message names the cause and the remedy. */
export class UsageError extends Error {
  override name = "UsageError";
}

/** The system's words for a failure, such as "no space left on device". */
export function systemReason(error: unknown): string | undefined {
  const { syscall, errno = 0 } = error as NodeJS.ErrnoException;
  return syscall ? getSystemErrorMap().get(errno)?.[1] : undefined;
}

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { syscall, path } = error as NodeJS.ErrnoException;
  const reason = systemReason(error);
  if (reason) return path ? `${path}: ${reason}.` : `Cannot ${syscall}: ${reason}.`;
  const isBug = error instanceof TypeError || error instanceof ReferenceError;
  return isBug ? `Unexpected error: ${error.message}. FOREWORD_DEBUG=1 shows where.` : error.message;
}

export function errorLine(message: string): string {
  return `foreword: ${printable(message.trim())}\n`;
}
