import type { TokenizerSettings } from "@foreword/text";
import { type Partition, PartitionCounter, type PartitionCounts, type Plan } from "./count/partition.ts";
import { type Survey, survey } from "./count/survey.ts";
import type { Spool } from "./spool.ts";
import { encodeSegments, type Segment, type TokenStream } from "./token-stream.ts";
import { BlockTokenizer, type Spellings, type TokenizedBlock } from "./tokenize/block-tokenizer.ts";

/** What a thread can be asked to do, and what it keeps between requests. */
export class Tasks {
  #tokenizer!: BlockTokenizer;
  #counter!: PartitionCounter;

  startTokenizing(settings: TokenizerSettings, spool: Spool, cacheBytes: number): void {
    this.#tokenizer = new BlockTokenizer(settings, spool, cacheBytes);
  }

  tokenize(bytes: Uint8Array): TokenizedBlock {
    return this.#tokenizer.tokenize(bytes);
  }

  spellings(): Spellings {
    return this.#tokenizer.spellings();
  }

  encode(tokenized: TokenStream, ids: Uint32Array, size: number): Segment[] {
    return encodeSegments(tokenized, ids, size);
  }

  survey(stream: TokenStream): Survey {
    return survey(stream);
  }

  startCounting(plan: Plan): void {
    this.#counter = new PartitionCounter(plan);
  }

  count(partition: Partition): PartitionCounts {
    return this.#counter.count(partition);
  }
}
