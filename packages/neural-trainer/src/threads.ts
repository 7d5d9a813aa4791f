import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { ELAPSED_TENTHS, type Job, secondsSpent } from "./job.ts";

const TICK_MS = 500;
/** A longer gap between ticks means that the process was stopped or the machine slept, which is not counted. */
const LONGEST_TICK_MS = 5000;

/** Trains until the budget is spent, keeping the job's clock and calling `onTick` about twice a second. */
export async function runThreads(job: Job, threads: number, onTick: () => Promise<void>): Promise<void> {
  const script = new URL("../dist/worker.js", import.meta.url);
  const workers = Array.from(
    { length: threads },
    (_, thread) => new Worker(script, { workerData: { ...job, seed: job.seed + thread } }),
  );
  let elapsed = secondsSpent(job) * 1000;
  let last = performance.now();
  const clock = setInterval(() => {
    const now = performance.now();
    elapsed += Math.min(now - last, LONGEST_TICK_MS);
    last = now;
    Atomics.store(job.counters, ELAPSED_TENTHS, elapsed / 100);
  }, TICK_MS / 5);
  const finished = Promise.all(workers.map((worker) => once(worker, "exit")));
  try {
    while (!(await Promise.race([finished, sleep(TICK_MS, false, { ref: false })]))) await onTick();
  } finally {
    clearInterval(clock);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
