import { type Remote, wrap } from "comlink";
import type { Engine } from "./engine.ts";
import type { DictionaryStore } from "./store-worker.ts";

interface Connection {
  engine: Remote<Engine>;
  /** Rejects if the worker cannot start, in which case no call would ever be answered. */
  broken: Promise<never>;
}

let connection: Connection | undefined;
let store: Remote<DictionaryStore> | undefined;

export function connect(): Connection {
  if (connection) return connection;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("The page's background script did not start.")));
  });
  connection = { engine: wrap<Engine>(worker), broken };
  return connection;
}

/** The predictor's worker. Calls reach it in the order that they were made. */
export function engine(): Remote<Engine> {
  return connect().engine;
}

/** Rewriting a large dictionary takes many frames, so it has a worker that no suggestion waits for. */
export function dictionaryStore(): Remote<DictionaryStore> {
  store ??= wrap(new Worker(new URL("./store-worker.ts", import.meta.url), { type: "module" }));
  return store;
}
