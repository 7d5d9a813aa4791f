import { getSystemErrorMap } from "node:util";

/** A fault in the user's text or options. Its message names the cause and the remedy. */
export class CorpusError extends Error {
  override name = "CorpusError";
}

/** The system's words for a failed call, such as "no space left on device". */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
