import { availableParallelism, totalmem } from "node:os";
import { CorpusError } from "./errors.ts";

export interface Progress {
  stage: string;
  done: number;
  total?: number;
  note?: string;
}

export interface ResourceOptions {
  /** At most this many threads work at once. By default, one for each core. */
  threads?: number;
  /** A cap on the process, in bytes. By default, half of the machine's memory. */
  memory?: number;
  onProgress?(progress: Progress): void;
}

export type Resources = Required<ResourceOptions>;

const LEAST_MEMORY = 200e6;
const MEMORY_PER_THREAD = 380e6;
/** Starting a thread costs about as much as reading this many bytes. */
const BYTES_PER_THREAD = 2e6;

export function resolveResources(options: ResourceOptions): Resources {
  const memory = options.memory ?? Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2;
  if (memory < LEAST_MEMORY) throw new CorpusError(`--memory must be at least ${LEAST_MEMORY / 1e6}MB.`);
  const affordable = Math.max(1, Math.floor(memory / MEMORY_PER_THREAD));
  const threads = Math.min(options.threads ?? availableParallelism(), affordable);
  return { threads, memory, onProgress: options.onProgress ?? (() => {}) };
}

export function threadsFor(bytes: number, { threads }: Resources): number {
  return Math.max(1, Math.min(threads, Math.floor(bytes / BYTES_PER_THREAD)));
}

export function outOfMemory(what: string, memory: number, remedy = "use less text"): CorpusError {
  return new CorpusError(
    `${what} will not fit in ${Math.round(memory / 1e6)}MB. Raise --memory, or ${remedy}.`,
  );
}
