import { readFileSync } from "node:fs";

type Kernel = (...addressesAndSizes: number[]) => number;

/** The exports of `assembly/index.ts`, which documents their arguments. */
export type Kernels = Record<
  | "adam"
  | "blend"
  | "cellBackward"
  | "cellForward"
  | "gatherRows"
  | "multiply"
  | "packColumns"
  | "packRows"
  | "scatterRows"
  | "softmaxGradient"
  | "sumOfSquares",
  Kernel
>;

export function createMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: 1, maximum: 65536, shared: true });
}

export function loadKernels(memory: WebAssembly.Memory): Kernels {
  const module = new WebAssembly.Module(readFileSync(new URL("../dist/kernels.wasm", import.meta.url)));
  return new WebAssembly.Instance(module, { env: { memory } }).exports as Kernels;
}
