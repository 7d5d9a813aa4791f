import { CorpusError } from "../errors.ts";
import { withRoom } from "../grow.ts";

/** Keeps word ids within the 24 bits that a model file allows them. */
const MAX_STRINGS = 16_000_000;
const SPACE = 0x20;
/** A slot is a string's hash, its number plus 1, and where its characters start. */
const SLOT = 3;

/**
 * Numbers distinct strings, which hold no spaces, from 0. It does the job of a Map in less time and
 * memory, since a million strings in typed arrays give the garbage collector nothing to trace.
 */
export class StringTable {
  size = 0;
  #slots = new Int32Array(SLOT << 10);
  #mask = (1 << 10) - 1;
  /** Each string, and a space after it. */
  #characters = new Uint16Array(1 << 12);
  #used = 0;

  numberOf(text: string): number {
    let hash = text.length;
    for (let at = 0; at < text.length; at++)
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x2c1b3c6d) ^ (hash >>> 15);
    hash ^= hash >>> 16;
    const slots = this.#slots;
    let place = hash & this.#mask;
    for (; slots[SLOT * place + 1] !== 0; place = (place + 1) & this.#mask) {
      if (slots[SLOT * place] === hash && this.#holds(slots[SLOT * place + 2], text))
        return slots[SLOT * place + 1] - 1;
    }
    if (this.size === MAX_STRINGS) {
      const limit = MAX_STRINGS.toLocaleString("en-US");
      throw new CorpusError(
        `The text has more than ${limit} distinct words, which is the limit. Use --sample.`,
      );
    }
    slots[SLOT * place] = hash;
    slots[SLOT * place + 1] = ++this.size;
    slots[SLOT * place + 2] = this.#used;
    const characters = withRoom(this.#characters, this.#used + text.length + 1);
    for (let at = 0; at < text.length; at++) characters[this.#used++] = text.charCodeAt(at);
    characters[this.#used++] = SPACE;
    this.#characters = characters;
    if (this.size > 0.7 * this.#mask) this.#grow();
    return this.size - 1;
  }

  /** All the strings in order, with spaces between: one string crosses threads much faster than a million. */
  joined(): string {
    return Buffer.from(this.#characters.buffer, 0, 2 * Math.max(0, this.#used - 1)).toString("utf16le");
  }

  #holds(start: number, text: string): boolean {
    const characters = this.#characters;
    for (let at = 0; at < text.length; at++) if (characters[start + at] !== text.charCodeAt(at)) return false;
    return characters[start + text.length] === SPACE;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    const mask = 2 * this.#mask + 1;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 1] === 0) continue;
      let place = old[from] & mask;
      while (slots[SLOT * place + 1] !== 0) place = (place + 1) & mask;
      for (let field = 0; field < SLOT; field++) slots[SLOT * place + field] = old[from + field];
    }
    this.#slots = slots;
    this.#mask = mask;
  }
}
