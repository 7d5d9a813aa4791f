import { BOUNDARY, revealsCasing, Tokenizer, type TokenizerSettings } from "@foreword/text";
import { withRoom } from "../grow.ts";
import { append, type Extent, type Spool } from "../spool.ts";
import { FIRST_LONG_ID } from "../token-stream.ts";
import { ChunkCache, LINE_END, READ_AHEAD } from "./chunk-cache.ts";
import { StringTable } from "./string-table.ts";

export interface TokenizedBlock extends Extent {
  length: number;
  /** How many distinct spellings the thread has met so far. */
  spellings: number;
}

/** The spellings that one thread met, in the order it numbered them. */
export interface Spellings {
  /** With spaces between. */
  joined: string;
  /** Two for each spelling: where its casing says nothing, and where it is the word's own. */
  counts: Uint32Array;
}

/**
 * Turns blocks of UTF-8 lines into spelling numbers in the spool, and counts each spelling.
 * The cache holds a token as a code: twice its spelling's number, plus 1 if it reveals the next word's casing.
 */
export class BlockTokenizer {
  readonly #spool: Spool;
  readonly #cache: ChunkCache;
  readonly #spellings = new StringTable();
  #counts = new Uint32Array(1024);
  #text = Buffer.alloc(0);
  #units = new Uint16Array(1024);
  #written = 0;
  /** How many ids those units hold. */
  #length = 0;
  /** The last code, and how many boundaries in a row end the units. */
  #previous = 0;
  #boundaries = 0;

  constructor(settings: TokenizerSettings, spool: Spool, cacheBytes: number) {
    const tokenizer = new Tokenizer(settings);
    const codeOf = (spelling: string): number =>
      2 * this.#spellings.numberOf(spelling) + +revealsCasing(spelling);
    codeOf(BOUNDARY);
    this.#spool = spool;
    this.#cache = new ChunkCache(cacheBytes, (start, end) =>
      tokenizer.chunk(this.#text.toString("utf8", start, end)).map(codeOf),
    );
  }

  tokenize(bytes: Uint8Array): TokenizedBlock {
    // The padding also gives the last line an end.
    const padded = bytes.length + 1 + READ_AHEAD;
    if (this.#text.length < padded) this.#text = Buffer.alloc(Math.ceil(padded * 1.1));
    this.#text.set(bytes);
    this.#text.fill("\n", bytes.length, padded);
    const view = new DataView(this.#text.buffer, this.#text.byteOffset, padded);
    this.#written = this.#length = 1;
    this.#boundaries = 2;
    for (let at = 0; at <= bytes.length; ) {
      at = this.#cache.translate(view, at, bytes.length + 1);
      this.#counts = withRoom(this.#counts, 2 * this.#spellings.size);
      this.#units = withRoom(this.#units, this.#written + 2 * this.#cache.length);
      this.#write(this.#cache.codes, this.#cache.length);
    }
    const extent = append(this.#spool, this.#units.subarray(0, this.#written));
    return { ...extent, length: this.#length, spellings: this.#spellings.size };
  }

  spellings(): Spellings {
    return { joined: this.#spellings.joined(), counts: this.#counts.slice(0, 2 * this.#spellings.size) };
  }

  #write(codes: Int32Array, count: number): void {
    const units = this.#units;
    const counts = this.#counts;
    let written = this.#written;
    let previous = this.#previous;
    let boundaries = this.#boundaries;
    let longIds = 0;
    for (let index = 0; index < count; index++) {
      const code = codes[index];
      if (code <= 0) {
        for (; boundaries < (code === LINE_END ? 2 : 1); boundaries++) units[written++] = 0;
        previous = 0;
        continue;
      }
      const spelling = code >> 1;
      counts[2 * spelling + (previous & 1)]++;
      if (spelling >= FIRST_LONG_ID) {
        units[written++] = FIRST_LONG_ID + (spelling >> 16);
        longIds++;
      }
      units[written++] = spelling;
      previous = code;
      boundaries = 0;
    }
    this.#length += written - this.#written - longIds;
    this.#written = written;
    this.#previous = previous;
    this.#boundaries = boundaries;
  }
}
