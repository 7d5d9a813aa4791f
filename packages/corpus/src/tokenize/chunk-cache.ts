import { withRoom } from "../grow.ts";

/** A slot is the chunk's first twelve bytes, padded with zeros, and then its value. */
const SLOT = 4;
const INLINE_BYTES = 12;
const LONGEST_CACHED = 64;

/** The high bit of the first byte up to 0x20 in a little-endian word, and perhaps of later ones; or 0. */
function spaceBits(word: number): number {
  return (word - 0x21212121) & ~word & 0x80808080;
}

/** Ones in the bytes before that first one. */
function maskBefore(spaces: number): number {
  return (((spaces & -spaces) >>> 7) - 1) | 0;
}

/**
 * Remembers the codes that each chunk of bytes stands for, so that the tokenizer sees each distinct chunk once.
 * A chunk runs up to the next byte that is 0x20 or less, so it holds no zeros and its padded bytes identify it
 * exactly. Nearly all are short and have one code, and are answered from one slot of an open-addressed table.
 * The others point into `lists`, at: the chunk's length, the number of codes, the codes, and its later bytes.
 */
export class ChunkCache {
  /** Where the last chunk ended. */
  end = 0;
  lists = new Int32Array(1024);
  #listsLength = 1;
  readonly #slots: Int32Array;
  readonly #shift: number;
  #free: number;
  readonly #tokenize: (start: number, end: number) => number[];

  constructor(bytes: number, tokenize: (start: number, end: number) => number[]) {
    const bits = Math.floor(Math.log2(bytes / (4 * SLOT)));
    this.#slots = new Int32Array(SLOT << bits);
    this.#shift = 32 - bits;
    this.#free = this.#capacity();
    this.#tokenize = tokenize;
  }

  /**
   * Looks up the chunk at `start`, which must be followed by four readable bytes. Returns its one code, which
   * is positive, or else minus the place in `lists` of the number of its codes.
   */
  find(text: DataView, start: number): number {
    let first = text.getInt32(start, true);
    let second = 0;
    let third = 0;
    let end = start;
    let spaces = spaceBits(first);
    if (spaces !== 0) first &= maskBefore(spaces);
    else {
      end += 4;
      second = text.getInt32(end, true);
      spaces = spaceBits(second);
      if (spaces !== 0) second &= maskBefore(spaces);
      else {
        end += 4;
        third = text.getInt32(end, true);
        spaces = spaceBits(third);
        if (spaces !== 0) third &= maskBefore(spaces);
      }
    }
    let hash = Math.imul(first, 0x2c1b3c6d) ^ Math.imul(second, 0x297a2d39) ^ Math.imul(third, 0x1b873593);
    while (spaces === 0) {
      end += 4;
      const word = text.getInt32(end, true);
      spaces = spaceBits(word);
      hash = Math.imul(hash ^ (hash >>> 13), 0x2c1b3c6d) ^ (word & maskBefore(spaces));
    }
    end += (31 - Math.clz32(spaces & -spaces)) >> 3;
    this.end = end;

    const slots = this.#slots;
    let slot = (Math.imul(hash ^ (hash >>> 15), 0x5bd1e995) >>> this.#shift) * SLOT;
    for (; slots[slot] !== 0; slot = (slot + SLOT) & (slots.length - 1)) {
      if (slots[slot] !== first || slots[slot + 1] !== second || slots[slot + 2] !== third) continue;
      const value = slots[slot + 3];
      if (end - start < INLINE_BYTES || this.#restMatches(-value, text, start)) return value;
    }
    if (this.#free-- === 0) return this.#startAfresh(text, start);
    const value = this.#store(text, start);
    if (end - start <= LONGEST_CACHED) {
      slots[slot] = first;
      slots[slot + 1] = second;
      slots[slot + 2] = third;
      slots[slot + 3] = value;
    }
    return value;
  }

  #restMatches(list: number, text: DataView, start: number): boolean {
    const { lists, end } = this;
    if (lists[list - 1] !== end - start) return false;
    let at = list + 1 + lists[list];
    for (let from = start + INLINE_BYTES; from < end; from += 4) {
      if (lists[at++] !== paddedWord(text, from)) return false;
    }
    return true;
  }

  #store(text: DataView, start: number): number {
    const { end } = this;
    const codes = this.#tokenize(start, end);
    if (codes.length === 1 && codes[0] > 0 && end - start < INLINE_BYTES) return codes[0];
    const lists = withRoom(this.lists, this.#listsLength + 2 + codes.length + LONGEST_CACHED / 4);
    this.lists = lists;
    let at = this.#listsLength;
    lists[at++] = end - start;
    const list = at;
    lists[at++] = codes.length;
    for (const code of codes) lists[at++] = code;
    if (end - start <= LONGEST_CACHED) {
      for (let from = start + INLINE_BYTES; from < end; from += 4) lists[at++] = paddedWord(text, from);
      this.#listsLength = at;
    }
    return -list;
  }

  /** Forgetting everything when full keeps memory flat. The common chunks are soon back. */
  #startAfresh(text: DataView, start: number): number {
    this.#slots.fill(0);
    this.#listsLength = 1;
    this.#free = this.#capacity();
    return this.find(text, start);
  }

  #capacity(): number {
    return Math.floor((0.7 * this.#slots.length) / SLOT);
  }
}

function paddedWord(text: DataView, at: number): number {
  const word = text.getInt32(at, true);
  return word & maskBefore(spaceBits(word));
}
