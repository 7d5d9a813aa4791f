import { countOnes, viewOf } from "./bits.ts";
import { expectValid } from "./errors.ts";

export function packBits(length: number, ones: Uint32Array): Uint8Array {
  const bytes = new Uint8Array(4 * Math.ceil(length / 32));
  for (let index = 0; index < ones.length; index++) bytes[ones[index] >>> 3] |= 1 << (ones[index] & 7);
  return bytes;
}

/** Bits that know how many ones come before them. */
export class BitVector {
  readonly ones: number;
  readonly #view: DataView;
  /** The ones before each 32-bit word. */
  readonly #ranks: Int32Array;

  constructor(bytes: Uint8Array, length: number) {
    const words = Math.ceil(length / 32);
    expectValid(bytes.length === 4 * words, "a bit vector has the wrong size");
    const view = viewOf(bytes);
    const ranks = new Int32Array(words);
    let ones = 0;
    for (let word = 0; word < words; word++) {
      ranks[word] = ones;
      ones += countOnes(view.getInt32(4 * word, true));
    }
    this.ones = ones;
    this.#view = view;
    this.#ranks = ranks;
  }

  /** The number of ones before this bit if it is set, or else -1. */
  rankIfSet(index: number): number {
    const word = this.#view.getInt32((index >>> 5) << 2, true);
    const bit = 1 << (index & 31);
    return (word & bit) === 0 ? -1 : this.#ranks[index >>> 5] + countOnes(word & ((bit - 1) | 0));
  }
}
