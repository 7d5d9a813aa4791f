// What a model costs a fresh process, as JSON. Usage: load.js <model> checksum|backoff|network
import { readFileSync } from "node:fs";
import { loadPredictor, type Predictor } from "@foreword/predictor";
import crc32 from "crc-32";

export interface LoadCost {
  seconds: number;
  /** What stays on the heap and in buffers, the file's own bytes included. */
  addedBytes: number;
}

function bytesInUse(): number {
  // The first collection only schedules the release of buffers.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function load(path: string, mode: string): Promise<Predictor | number> {
  const bytes = readFileSync(path);
  if (mode === "checksum") return crc32.buf(bytes);
  const predictor = await loadPredictor(bytes, { neural: mode === "network" });
  predictor.predict("Thanks for the");
  return predictor;
}

const before = bytesInUse();
const began = performance.now();
/** Exported so that it is still alive when memory is measured. */
export const loaded = await load(process.argv[2], process.argv[3]);
const seconds = (performance.now() - began) / 1000;
const cost: LoadCost = { seconds, addedBytes: bytesInUse() - before };
console.log(JSON.stringify(cost));
