import { BOUNDARY, revealsCasing, Tokenizer, type TokenizerSettings } from "@foreword/text";
import { CorpusError } from "../errors.ts";
import { withRoom } from "../grow.ts";
import { append, type Extent, type Spool } from "../spool.ts";
import { FIRST_LONG_ID } from "../token-stream.ts";
import { ChunkCache } from "./chunk-cache.ts";

export interface TokenizedBlock extends Extent {
  length: number;
  /** How many distinct spellings the thread has met so far. */
  spellings: number;
}

/** The spellings that one thread met, in the order it numbered them. */
export interface Spellings {
  /** Joined by spaces: one string crosses threads much faster than a million. */
  joined: string;
  /** Two for each spelling: where its casing says nothing, and where it is the word's own. */
  counts: Float64Array;
}

/** Just under the most that a Map can hold. */
export const MAX_SPELLINGS = 16_000_000;
const LF = 0x0a;
const CR = 0x0d;

export function tooManySpellings(): CorpusError {
  const limit = MAX_SPELLINGS.toLocaleString("en-US");
  return new CorpusError(`The text has more than ${limit} distinct words, which is the limit. Use --sample.`);
}

/**
 * Turns blocks of UTF-8 lines into spelling numbers in the spool, and counts each spelling.
 * The cache holds a token as a code: twice its spelling's number, plus 1 if it reveals the next word's casing.
 */
export class BlockTokenizer {
  readonly #spool: Spool;
  readonly #cache: ChunkCache;
  readonly #codes = new Map<string, number>([[BOUNDARY, 0]]);
  #counts = new Float64Array(1024);
  #text = Buffer.alloc(0);
  #units = new Uint16Array(0);

  constructor(settings: TokenizerSettings, spool: Spool, cacheBytes: number) {
    const tokenizer = new Tokenizer(settings);
    this.#spool = spool;
    this.#cache = new ChunkCache(cacheBytes, (start, end) =>
      tokenizer.chunk(this.#text.toString("utf8", start, end)).map((spelling) => this.#codeOf(spelling)),
    );
  }

  tokenize(bytes: Uint8Array): TokenizedBlock {
    // The last line gets an end, and the cache's four-byte reads get room.
    const padded = bytes.length + 8;
    if (this.#text.length < padded) {
      this.#text = Buffer.alloc(Math.ceil(padded * 1.1));
      this.#units = new Uint16Array(this.#text.length);
    }
    this.#text.set(bytes);
    this.#text.fill(LF, bytes.length, padded);
    const { units, length } = this.#scan(bytes.length + 1);
    return { ...append(this.#spool, this.#units.subarray(0, units)), length, spellings: this.#codes.size };
  }

  spellings(): Spellings {
    return { joined: [...this.#codes.keys()].join(" "), counts: this.#counts.slice(0, 2 * this.#codes.size) };
  }

  #scan(end: number): { units: number; length: number } {
    const cache = this.#cache;
    const text = this.#text;
    const view = new DataView(text.buffer, text.byteOffset, text.length);
    let units = this.#units;
    let written = 1;
    let longIds = 0;
    let lineStart = written;
    let previous = 0;
    for (let at = 0; at < end; ) {
      const byte = text[at];
      if (byte <= 0x20) {
        at++;
        if ((byte !== LF && byte !== CR) || written === lineStart) continue;
        if (previous !== 0) units[written++] = 0;
        units[written++] = 0;
        lineStart = written;
        previous = 0;
        continue;
      }
      const value = cache.find(view, at);
      at = text[cache.end] === 0x20 ? cache.end + 1 : cache.end;
      const { lists } = cache;
      const counts = this.#counts;
      const codes = value > 0 ? 1 : lists[-value];
      if (written + 2 * codes + 2 > units.length) units = withRoom(units, written + 2 * codes + 2);
      for (let index = 1; index <= codes; index++) {
        const code = value > 0 ? value : lists[index - value];
        if (code === 0 && previous === 0) continue;
        const spelling = code >> 1;
        counts[2 * spelling + (previous & 1)]++;
        if (spelling >= FIRST_LONG_ID) {
          units[written++] = FIRST_LONG_ID + (spelling >> 16);
          longIds++;
        }
        units[written++] = spelling;
        previous = code;
      }
    }
    this.#units = units;
    return { units: written, length: written - longIds };
  }

  #codeOf(spelling: string): number {
    let code = this.#codes.get(spelling);
    if (code === undefined) {
      if (this.#codes.size === MAX_SPELLINGS) throw tooManySpellings();
      code = 2 * this.#codes.size + (revealsCasing(spelling) ? 1 : 0);
      this.#codes.set(spelling, code);
      this.#counts = withRoom(this.#counts, 2 * this.#codes.size);
    }
    return code;
  }
}
