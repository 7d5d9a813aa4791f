import type { Learned } from "./optimiser.ts";
import type { Passages } from "./passages.ts";
import type { Plan } from "./plan.ts";

/** Places in `Job.counters`. */
export const STEPS = 0;
export const PASSAGES = 1;
export const ELAPSED_TENTHS = 2;

/** All that a training thread needs. Its arrays and memory are shared by every thread. */
export interface Job extends Plan {
  memory: WebAssembly.Memory;
  learned: Learned;
  passages: Passages;
  frequencies: Float64Array;
  counters: Uint32Array;
  /** Training ends at whichever comes first. */
  budget: { seconds: number; tokens: number };
  seed: number;
}

export function secondsSpent({ counters }: Job): number {
  return Atomics.load(counters, ELAPSED_TENTHS) / 10;
}

export function tokensSeen({ counters, batch }: Job): number {
  return Atomics.load(counters, STEPS) * batch.streams * batch.steps;
}

/** The share of the budget that is spent, from 0 to 1. */
export function progressOf(job: Job): number {
  return Math.min(1, Math.max(secondsSpent(job) / job.budget.seconds, tokensSeen(job) / job.budget.tokens));
}
