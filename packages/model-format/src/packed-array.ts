import { PADDING, readBits, viewOf, writeBits } from "./bits.ts";
import { expectValid } from "./errors.ts";

function packedBytes(length: number, width: number): number {
  return Math.ceil((length * width) / 8) + PADDING;
}

export function packArray(values: Uint32Array, width: number): Uint8Array {
  const bytes = new Uint8Array(packedBytes(values.length, width));
  const view = viewOf(bytes);
  for (let index = 0; index < values.length; index++) writeBits(view, index * width, values[index]);
  return bytes;
}

/** Integers of one width, least significant bit first. */
export class PackedArray {
  readonly #view: DataView;
  readonly #width: number;

  constructor(bytes: Uint8Array, length: number, width: number) {
    expectValid(bytes.length === packedBytes(length, width), "a packed array has the wrong size");
    this.#view = viewOf(bytes);
    this.#width = width;
  }

  get(index: number): number {
    return readBits(this.#view, Math.imul(index, this.#width), this.#width);
  }

  /**
   * Ranks up to 16 values by their keys: a key is a value, and below it four bits of its distance from `to`, so
   * that the earlier of two equals comes first. Returns the largest key below `limit`, or -1.
   */
  largestKey(from: number, to: number, limit: number): number {
    const view = this.#view;
    const width = this.#width;
    let largest = -1;
    for (
      let place = to - from - 1, bit = Math.imul(from, width);
      place >= 0;
      place--, bit = (bit + width) | 0
    ) {
      const key = (readBits(view, bit, width) << 4) | place;
      // Without branches, which would be mispredicted. A key that is not below the limit becomes -1.
      const lead = ((key | ((limit - 1 - key) >> 31)) - largest) | 0;
      largest = (largest + (lead & ~(lead >> 31))) | 0;
    }
    return largest;
  }
}
