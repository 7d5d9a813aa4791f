import { Worker } from "node:worker_threads";
import { type Endpoint, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { Tasks } from "./tasks.ts";

/** The tasks of one thread, wherever it runs. */
export type Thread = {
  [Name in keyof Tasks]: (
    ...parameters: Parameters<Tasks[Name]>
  ) => ReturnType<Tasks[Name]> | Promise<ReturnType<Tasks[Name]>>;
};

/** Named from the package's root, so that it is found from the source as well as from the build. */
const WORKER = new URL("../dist/worker.js", import.meta.url);

/** Lends `count` threads to `job`, and then ends them, which frees all that they held. One runs in place. */
export async function withThreads<T>(count: number, job: (threads: Thread[]) => Promise<T>): Promise<T> {
  if (count === 1) return job([new Tasks()]);
  const workers = Array.from({ length: count }, () => new Worker(WORKER, { execArgv: [] }));
  const crash = new Promise<never>((_, reject) => {
    for (const worker of workers) worker.once("error", reject);
  });
  try {
    return await Promise.race([crash, job(workers.map((worker) => wrap<Tasks>(endpoint(worker)) as Thread))]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

export const endpoint = nodeEndpoint as unknown as (port: object) => Endpoint;

/**
 * Runs `task` on each item, on whichever thread is free, and returns the results in the items' order.
 * With a `backlog`, each thread has that many more items waiting, so it never idles while the next is made.
 */
export async function share<Item, Result>(
  threads: Thread[],
  items: Iterable<Item> | AsyncIterable<Item>,
  task: (thread: Thread, item: Item) => Promise<Result>,
  backlog = 0,
): Promise<Result[]> {
  const queue = (async function* () {
    let index = 0;
    for await (const item of items) yield { item, index: index++ };
  })();
  const results: Result[] = [];
  const lanes = threads.flatMap((thread) => Array<Thread>(1 + backlog).fill(thread));
  await Promise.all(
    lanes.map(async (thread) => {
      for await (const { item, index } of queue) results[index] = await task(thread, item);
    }),
  );
  return results;
}
