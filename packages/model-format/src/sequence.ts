import type { foreword } from "../proto/model.generated.js";
import { countOnes, MAX_WIDTH, PADDING, readBits, selectOne, viewOf, writeBits } from "./bits.ts";
import { expectValid } from "./errors.ts";

/*
 * Partitioned Elias-Fano. Each block holds 32 values, less the last value of the block before. Each is split
 * into `width` low bits, stored plainly, and a high part of at most 32, stored as a one at bit (high + index):
 *
 *     values 1 6 7 13, width 2:   lows 01 10 11 01    highs 0 1 1 3    bits 1 0 1 1 0 0 1
 *
 * So a block is two 32-bit words of high bits and then `width` words of low bits, and a file needs no offsets.
 * Values wrap at 2^32: only differences between near neighbours are ever used.
 */
const BLOCK = 32;
const HIGH_BYTES = 8;

export function packSequence(values: Uint32Array): foreword.Sequence.$Properties {
  const widths = new Uint8Array(Math.ceil(values.length / BLOCK));
  const last = values.length - 1;
  const baseOf = (block: number): number => (block > 0 ? values[block * BLOCK - 1] : 0);
  let size = PADDING;
  for (let block = 0; block < widths.length; block++) {
    const span = (values[Math.min(block * BLOCK + BLOCK - 1, last)] - baseOf(block)) >>> 0;
    while (span >>> widths[block] > BLOCK) widths[block]++;
    size += HIGH_BYTES + 4 * widths[block];
  }
  const blocks = new Uint8Array(size);
  const view = viewOf(blocks);
  for (let block = 0, bit = 0; block < widths.length; block++) {
    const width = widths[block];
    const base = baseOf(block);
    for (let index = 0; index < BLOCK; index++) {
      const value = (values[Math.min(block * BLOCK + index, last)] - base) >>> 0;
      writeBits(view, bit + (value >>> width) + index, 1);
      writeBits(view, bit + 8 * HIGH_BYTES + index * width, value & ((1 << width) - 1));
    }
    bit += 8 * HIGH_BYTES + BLOCK * width;
  }
  return { widths, blocks };
}

/** Integers that never fall, read in place. */
export class Sequence {
  readonly #view: DataView;
  /** For each block and one past the last: its byte offset, and the value before it. */
  readonly #directory: Int32Array;

  constructor(message: foreword.Sequence.$Properties | null | undefined, length: number) {
    const widths = message?.widths ?? new Uint8Array(0);
    const blocks = message?.blocks;
    const count = Math.ceil(length / BLOCK);
    expectValid(
      blocks && widths.length === count && blocks.length >= HIGH_BYTES * count,
      "a sequence is cut short",
    );
    const view = viewOf(blocks);
    const directory = new Int32Array(2 * count + 2);
    let offset = 0;
    let value = 0;
    for (let block = 0; block < count; block++) {
      const width = widths[block];
      const end = offset + HIGH_BYTES + 4 * width;
      expectValid(width <= MAX_WIDTH && end + PADDING <= blocks.length, "a sequence overruns its field");
      const low = view.getInt32(offset, true);
      const high = view.getInt32(offset + 4, true);
      expectValid(countOnes(low) + countOnes(high) === BLOCK, "a block of a sequence has the wrong length");
      const lastHigh = 32 - Math.clz32(high);
      value = (value + ((lastHigh << width) | readBits(view, 8 * end - width, width))) | 0;
      offset = end;
      directory[2 * block + 2] = offset;
      directory[2 * block + 3] = value;
    }
    this.#view = view;
    this.#directory = directory;
  }

  /** The value as a signed 32-bit integer. Before the first, it is 0. */
  get(index: number): number {
    if (index < 0) return 0;
    const view = this.#view;
    const directory = this.#directory;
    const entry = (index >>> 5) << 1;
    const within = index & (BLOCK - 1);
    const offset = directory[entry];
    const width = (directory[entry + 2] - offset - HIGH_BYTES) >> 2;
    const high = selectOne(view.getInt32(offset, true), view.getInt32(offset + 4, true), within) - within;
    const low = readBits(view, ((offset + HIGH_BYTES) << 3) + within * width, width);
    return (directory[entry + 1] + ((high << width) | low)) | 0;
  }

  /**
   * The index of `target` in `[start, end)`. If it is absent, the result is `~index`, which is negative, for the
   * index where it would go. The target must not be below the value before `start`.
   */
  search(start: number, end: number, target: number): number {
    if (start >= end) return ~start;
    const view = this.#view;
    const directory = this.#directory;
    let block = start >>> 5;
    for (let choices = ((end - 1) >>> 5) - block + 1; choices > 1; choices -= choices >>> 1) {
      const half = choices >>> 1;
      block += half & ((directory[2 * (block + half) + 1] - target) >> 31);
    }
    const offset = directory[2 * block];
    const width = (directory[2 * block + 2] - offset - HIGH_BYTES) >> 2;
    const value = (target - directory[2 * block + 1]) | 0;
    const high = value >>> width;
    if (high > BLOCK) return ~end;

    // Values with this high part are the run of ones after that many zeros.
    const lowBits = view.getInt32(offset, true);
    const highBits = view.getInt32(offset + 4, true);
    const first = block << 5;
    const skipped = high === 0 ? 0 : selectOne(~lowBits, ~highBits, high - 1) + 1 - high;
    const stop = Math.min(end - first, BLOCK);
    const wanted = value & ((1 << width) - 1);
    for (let within = Math.max(skipped, start - first); within < stop; within++) {
      const bit = high + within;
      if ((((bit < 32 ? lowBits : highBits) >>> bit) & 1) === 0) return ~(first + within);
      const low = readBits(view, ((offset + HIGH_BYTES) << 3) + within * width, width);
      if (low >= wanted) return low === wanted ? first + within : ~(first + within);
    }
    return ~(first + stop);
  }
}
