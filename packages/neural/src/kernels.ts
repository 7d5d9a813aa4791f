import { KERNELS_BASE64 } from "../generated/kernels.js";

/** The exports of `assembly/index.ts`, which documents them. */
export interface Kernels {
  memory: WebAssembly.Memory;
  affine(...addressesAndSizes: number[]): void;
  updateCells(gates: number, cells: number, hidden: number, units: number): void;
  softmax(logits: number, length: number): void;
}

/** Undefined where WebAssembly is missing, lacks SIMD, or is forbidden by the page's content security policy. */
export async function loadKernels(): Promise<Kernels | undefined> {
  const bytes = Uint8Array.from(atob(KERNELS_BASE64), (letter) => letter.charCodeAt(0));
  try {
    return (await WebAssembly.instantiate(bytes)).instance.exports as unknown as Kernels;
  } catch {
    return undefined;
  }
}

/** Grows the memory by at least `bytes` and returns their address. Earlier views of the memory become empty. */
export function allocate({ memory }: Kernels, bytes: number): number {
  return memory.grow(Math.ceil(bytes / 65536)) * 65536;
}
