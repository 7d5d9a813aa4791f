import type { TokenizerSettings } from "@foreword/text";
import { type CountOptions, count } from "./count/count.ts";
import type { NgramCounts } from "./count/levels.ts";
import type { FoundSources, SourceSummary } from "./input/index.ts";
import { type Resources, threadsFor } from "./resources.ts";
import { closeSpool, type Spool } from "./spool.ts";
import { withThreads } from "./threads.ts";
import type { Segment, TokenStream } from "./token-stream.ts";
import type { Lexicon } from "./tokenize/lexicon.ts";

/** A corpus as the threads left it, each with its own numbering of spellings. */
export interface Tokenized {
  spool: Spool;
  blocks: { thread: number; segment: Segment }[];
  /** For each thread, each spelling's place in the lexicon. */
  entries: Uint32Array[];
}

/** What the process holds before it counts: Node with its modules, and this much for each distinct token. */
const BASE_MEMORY = 130e6;
const BYTES_PER_TOKEN = 250;

/** Text that has been tokenized once, and can be encoded with any vocabulary and counted. Close it when done. */
export class Corpus {
  readonly settings: TokenizerSettings;
  readonly sources: SourceSummary[];
  /** One for each source. */
  readonly weights: number[];
  readonly skipped: FoundSources["skipped"];
  readonly lexicon: Lexicon;
  readonly resources: Resources;
  readonly #tokenized: Tokenized;

  constructor(
    facts: Pick<Corpus, "settings" | "sources" | "weights" | "skipped" | "lexicon" | "resources">,
    tokenized: Tokenized,
  ) {
    this.settings = facts.settings;
    this.sources = facts.sources;
    this.weights = facts.weights;
    this.skipped = facts.skipped;
    this.lexicon = facts.lexicon;
    this.resources = facts.resources;
    this.#tokenized = tokenized;
  }

  /** `ids` has an id below `size` for each entry of the lexicon. Entries may share one, and 0 is a boundary. */
  async encode(ids: Uint32Array, size: number): Promise<TokenStream> {
    const { spool, blocks, entries } = this.#tokenized;
    const bytes = blocks.reduce((sum, { segment }) => sum + segment.bytes, 0);
    const encoded = await withThreads(
      Math.min(entries.length, threadsFor(bytes / 20, this.resources)),
      (threads) =>
        Promise.all(
          entries.map((places, thread) => {
            const segments = blocks.filter((block) => block.thread === thread).map((block) => block.segment);
            const translation = places.map((entry) => ids[entry]);
            return threads[thread % threads.length].encode(
              { spool, size: places.length, segments },
              translation,
              size,
            );
          }),
        ),
    );
    const taken = entries.map(() => 0);
    return { spool, size, segments: blocks.map(({ thread }) => encoded[thread][taken[thread]++]) };
  }

  count(stream: TokenStream, options: CountOptions): Promise<NgramCounts> {
    const room = this.resources.memory - BASE_MEMORY - BYTES_PER_TOKEN * this.lexicon.tokens.length;
    return count(stream, options, this.resources, Math.max(0, room));
  }

  close(): void {
    closeSpool(this.#tokenized.spool);
  }
}
