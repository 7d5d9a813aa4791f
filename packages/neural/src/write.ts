import { encodeNetworkMessage, viewOf, writeBits } from "@foreword/model-format";
import { BIAS_UNIT, codeBytes, type StoredLayer, type StoredNetwork, scaleOf, VERSION } from "./format.ts";

/** A matrix and its biases before quantisation. */
export interface PlainLayer {
  rows: Float32Array[];
  biases: ArrayLike<number>;
}

export function writeNetwork({ ids, ...network }: StoredNetwork): Uint8Array {
  const idGaps = Array.from(ids, (id, index) => id - (ids[index - 1] ?? 0));
  return encodeNetworkMessage({ version: VERSION, idGaps, ...network });
}

/** Rounds each row to its number of bits, at the scale that loses least. */
export function quantiseLayer({ rows, biases }: PlainLayer, bits: Uint8Array): StoredLayer {
  const columns = rows[0].length;
  const codes = new Uint8Array(codeBytes(bits, columns));
  const view = viewOf(codes);
  let bit = 0;
  const scales = Uint8Array.from(rows, (row, index) => {
    const top = 2 ** bits[index] - 1;
    const byte = bestScale(row, top);
    const scale = scaleOf(byte);
    for (const weight of row) {
      writeBits(view, bit, codeOf(weight, scale, top));
      bit += bits[index];
    }
    return byte;
  });
  return { columns, bits, scales, codes, biases: Array.from(biases, (bias) => Math.round(bias / BIAS_UNIT)) };
}

function codeOf(weight: number, scale: number, top: number): number {
  return Math.max(0, Math.min(top, Math.round((weight / scale + top) / 2)));
}

/** How many scales are tried, from the first that clips nothing downwards. Twelve make a halving. */
const SCALES_TRIED = 18;

function bestScale(row: Float32Array, top: number): number {
  const peak = row.reduce((greatest, weight) => Math.max(greatest, Math.abs(weight)), 0);
  let widest = 255;
  while (widest > 0 && scaleOf(widest - 1) * top >= peak) widest--;
  let best = widest;
  let least = Infinity;
  for (let byte = widest; byte >= 0 && byte > widest - SCALES_TRIED; byte--) {
    const scale = scaleOf(byte);
    let error = 0;
    for (let i = 0; i < row.length; i++)
      error += (row[i] - (2 * codeOf(row[i], scale, top) - top) * scale) ** 2;
    if (error < least) [best, least] = [byte, error];
  }
  return best;
}
