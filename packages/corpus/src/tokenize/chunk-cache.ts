import { withRoom } from "../grow.ts";

/** The code for a line's end. The tokenizer's own codes are not negative. */
export const LINE_END = -1;
/** The text must be followed by this many readable bytes. */
export const READ_AHEAD = 16;

/** A slot is the chunk's first twelve bytes, padded with zeros, and then its value. */
const SLOT = 4;
const INLINE_BYTES = 12;
const LONGEST_CACHED = 64;
/** A request is those twelve bytes, the slot that they hash to, and the chunk's start and end. */
const REQUEST = 6;
const BATCH = 256;
const LF = 0x0a;
const CR = 0x0d;

/** Ones in the bytes of a little-endian word that come before the first byte up to 0x20. */
function chunkMask(word: number): number {
  const spaces = (word - 0x21212121) & ~word & 0x80808080;
  return (((spaces & -spaces) >>> 7) - 1) | 0;
}

/**
 * Remembers the codes that each chunk of bytes stands for, so that the tokenizer sees each distinct chunk once.
 * A chunk runs up to the next byte that is 0x20 or less, so it holds no zeros and its padded bytes identify it
 * exactly. Nearly all are short and have one code, which is the value in their slot of an open-addressed table.
 * The other values are minus a place in `lists`: the chunk's length, the number of codes, the codes, its later bytes.
 */
export class ChunkCache {
  /** The last batch. */
  codes = new Int32Array(2 * BATCH);
  length = 0;
  #lists = new Int32Array(1024);
  #listsLength = 1;
  #free: number;
  readonly #slots: Int32Array;
  readonly #shift: number;
  readonly #requests = new Int32Array(REQUEST * BATCH + 1);
  readonly #tokenize: (start: number, end: number) => number[];

  constructor(bytes: number, tokenize: (start: number, end: number) => number[]) {
    const bits = Math.floor(Math.log2(bytes / (4 * SLOT)));
    this.#slots = new Int32Array(SLOT << bits);
    this.#shift = 32 - bits;
    this.#free = this.#capacity();
    this.#tokenize = tokenize;
  }

  /** Puts the codes of the next chunks and line ends in `codes`, and returns where the next batch starts. */
  translate(text: DataView, from: number, to: number): number {
    const requests = this.#requests;
    let filled = 0;
    let at = from;
    while (at < to && filled < REQUEST * BATCH) {
      const byte = text.getUint8(at);
      if (byte > 0x20) at = this.#request(text, at, filled);
      else if (byte === LF || byte === CR) requests[filled] = 0;
      else filled -= REQUEST;
      filled += REQUEST;
      if (byte <= 0x20 || text.getUint8(at) === 0x20) at++;
    }
    // The table is far larger than the processor's cache. Reading the slots in a loop that does nothing else has
    // them fetched together; the sum is stored only so that the loop is not optimised away.
    const slots = this.#slots;
    let sum = 0;
    for (let request = 0; request < filled; request += REQUEST) sum |= slots[requests[request + 3]];
    requests[REQUEST * BATCH] = sum;
    this.#answer(text, filled);
    return at;
  }

  /** Reads the chunk at `start`, without branching on the length of a short one, and returns its end. */
  #request(text: DataView, start: number, request: number): number {
    const firstWord = text.getInt32(start, true);
    const secondWord = text.getInt32(start + 4, true);
    const thirdWord = text.getInt32(start + 8, true);
    const firstMask = chunkMask(firstWord);
    const secondMask = chunkMask(secondWord) & (firstMask >> 31);
    let mask = chunkMask(thirdWord) & (secondMask >> 31);
    const first = firstWord & firstMask;
    const second = secondWord & secondMask;
    const third = thirdWord & mask;
    let end = start + ((96 - Math.clz32(firstMask) - Math.clz32(secondMask) - Math.clz32(mask)) >> 3);
    let hash = Math.imul(first, 0x2c1b3c6d) ^ Math.imul(second, 0x297a2d39) ^ Math.imul(third, 0x1b873593);
    while (mask < 0) {
      const word = text.getInt32(end, true);
      mask = chunkMask(word);
      hash = Math.imul(hash ^ (hash >>> 13), 0x2c1b3c6d) ^ (word & mask);
      end += (32 - Math.clz32(mask)) >> 3;
    }
    const requests = this.#requests;
    requests[request] = first;
    requests[request + 1] = second;
    requests[request + 2] = third;
    requests[request + 3] = (Math.imul(hash ^ (hash >>> 15), 0x5bd1e995) >>> this.#shift) * SLOT;
    requests[request + 4] = start;
    requests[request + 5] = end;
    return end;
  }

  #answer(text: DataView, filled: number): void {
    const requests = this.#requests;
    let { codes } = this;
    let length = 0;
    for (let request = 0; request < filled; request += REQUEST) {
      if (requests[request] === 0) {
        codes[length++] = LINE_END;
        continue;
      }
      const value = this.#find(text, request);
      if (value > 0) {
        codes[length++] = value;
        continue;
      }
      const lists = this.#lists;
      const count = lists[1 - value];
      if (length + count + BATCH > codes.length) codes = withRoom(codes, length + count + BATCH);
      for (let index = 0; index < count; index++) codes[length++] = lists[2 - value + index];
    }
    this.codes = codes;
    this.length = length;
  }

  #find(text: DataView, request: number): number {
    const slots = this.#slots;
    const requests = this.#requests;
    let slot = requests[request + 3];
    for (; slots[slot] !== 0; slot = (slot + SLOT) & (slots.length - 1)) {
      const third = requests[request + 2];
      if (
        ((slots[slot] ^ requests[request]) |
          (slots[slot + 1] ^ requests[request + 1]) |
          (slots[slot + 2] ^ third)) !==
        0
      ) {
        continue;
      }
      if (third >>> 24 === 0 || this.#restMatches(-slots[slot + 3], text, request)) return slots[slot + 3];
    }
    return this.#add(text, request, slot);
  }

  #restMatches(list: number, text: DataView, request: number): boolean {
    const lists = this.#lists;
    const start = this.#requests[request + 4];
    const end = this.#requests[request + 5];
    if (lists[list] !== end - start) return false;
    let at = list + 2 + lists[list + 1];
    for (let from = start + INLINE_BYTES; from < end; from += 4) {
      if (lists[at++] !== paddedWord(text, from)) return false;
    }
    return true;
  }

  #add(text: DataView, request: number, slot: number): number {
    const slots = this.#slots;
    const requests = this.#requests;
    if (this.#free-- === 0) {
      // Forgetting everything when full keeps memory flat. The common chunks are soon back.
      slots.fill(0);
      this.#listsLength = 1;
      this.#free = this.#capacity();
      return this.#find(text, request);
    }
    const start = requests[request + 4];
    const end = requests[request + 5];
    const codes = this.#tokenize(start, end);
    const inline = codes.length === 1 && codes[0] > 0 && end - start < INLINE_BYTES;
    const value = inline ? codes[0] : -this.#addList(text, start, end, codes);
    if (end - start <= LONGEST_CACHED) {
      for (let word = 0; word < SLOT - 1; word++) slots[slot + word] = requests[request + word];
      slots[slot + 3] = value;
    }
    return value;
  }

  /** The list of a chunk that is too long to keep lasts only until the next list is added. */
  #addList(text: DataView, start: number, end: number, codes: number[]): number {
    const list = this.#listsLength;
    const lists = withRoom(this.#lists, list + 2 + codes.length + LONGEST_CACHED / 4);
    this.#lists = lists;
    let at = list;
    lists[at++] = end - start;
    lists[at++] = codes.length;
    for (const code of codes) lists[at++] = code;
    if (end - start > LONGEST_CACHED) return list;
    for (let from = start + INLINE_BYTES; from < end; from += 4) lists[at++] = paddedWord(text, from);
    this.#listsLength = at;
    return list;
  }

  #capacity(): number {
    return Math.floor((0.75 * this.#slots.length) / SLOT);
  }
}

function paddedWord(text: DataView, at: number): number {
  const word = text.getInt32(at, true);
  return word & chunkMask(word);
}
