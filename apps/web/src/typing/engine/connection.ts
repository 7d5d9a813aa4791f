import { type Remote, wrap } from "comlink";
import type { Engine } from "./engine.ts";
import type { DictionaryStore } from "./store-worker.ts";

interface Connection<Api> {
  remote: Remote<Api>;
  /** Rejects if the worker cannot start, in which case no call would ever be answered. */
  broken: Promise<never>;
}

let predictor: Connection<Engine> | undefined;
let store: Connection<DictionaryStore> | undefined;

/** The predictor's worker. Calls reach it in the order that they were made. */
export function engine(): Remote<Engine> {
  return connectPredictor().remote;
}

/** Settles as `call` does, or rejects if the predictor's worker cannot start. */
export function unlessBroken<T>(call: Promise<T>): Promise<T> {
  return Promise.race([call, connectPredictor().broken]);
}

/** Rewriting a large dictionary takes many frames, so it has a worker that no suggestion waits for. */
export function askStore<T>(ask: (store: Remote<DictionaryStore>) => Promise<T>): Promise<T> {
  if (!store) {
    const worker = new Worker(new URL("./store-worker.ts", import.meta.url), { type: "module" });
    store = connect(worker, "The script that stores your words did not start.");
    // This worker holds no state, so the next call can start another.
    store.broken.catch(() => {
      worker.terminate();
      store = undefined;
    });
  }
  return Promise.race([ask(store.remote), store.broken]);
}

function connectPredictor(): Connection<Engine> {
  predictor ??= connect(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    "The page's background script did not start.",
  );
  return predictor;
}

function connect<Api>(worker: Worker, failure: string): Connection<Api> {
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error(failure)));
  });
  return { remote: wrap<Api>(worker), broken };
}
