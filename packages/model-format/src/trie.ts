import type { foreword } from "../proto/model.generated.js";
import { BitVector } from "./bit-vector.ts";
import { expectValid } from "./errors.ts";
import type { PackedArray } from "./packed-array.ts";
import { MAX_ORDER } from "./plain-trie.ts";
import { Sequence } from "./sequence.ts";
import { Values } from "./values.ts";

/** The n-grams that follow one context: a range of the next level. */
export class Children {
  start = 0;
  end = 0;
  /** What each one's rank was added to. */
  base = 0;
  backoff = 1;
}

interface Contexts {
  flags: BitVector;
  starts: Sequence;
  backoffs: Values;
}

/** The n-grams of one order, read in place. */
export class TrieLevel {
  readonly size: number;
  readonly probabilities: Values;
  /** The probabilities' codes, and the tiers of block maxima above them. */
  readonly tiers: PackedArray[];
  readonly #ranks: Sequence | undefined;
  readonly #contexts: Contexts | undefined;
  readonly #next: TrieLevel | undefined;

  constructor(message: foreword.Level.$Properties, isFirst: boolean, next: TrieLevel | undefined) {
    this.size = message.size ?? 0;
    this.#ranks = isFirst ? undefined : new Sequence(message.ranks, this.size);
    this.probabilities = new Values(message.probabilities, this.size);
    this.tiers = this.probabilities.tiers(message.maxima ?? []);
    this.#next = next;
    if (!next) return;
    const flags = new BitVector(message.contexts ?? new Uint8Array(0), this.size);
    const starts = new Sequence(message.children, flags.ones + 1);
    expectValid(starts.get(flags.ones) === next.size, "child offsets do not end with their level");
    this.#contexts = { flags, starts, backoffs: new Values(message.backoffs, flags.ones) };
  }

  /** Fills `children` with those of n-gram `index`. They lie within the next level whatever the file says. */
  findChildren(index: number, children: Children): void {
    const contexts = this.#contexts;
    const context = contexts ? contexts.flags.rankIfSet(index) : -1;
    const next = this.#next;
    if (!contexts || !next || context < 0) {
      children.start = children.end = 0;
      children.backoff = 1;
      return;
    }
    children.end = Math.max(0, Math.min(contexts.starts.get(context + 1), next.size));
    children.start = Math.max(0, Math.min(contexts.starts.get(context), children.end));
    children.base = (next.#ranks as Sequence).get(children.start - 1);
    children.backoff = contexts.backoffs.get(context);
  }

  /** The rank of n-gram `index`'s last word among the children of the next shorter context. */
  rankAt(siblings: Children, index: number): number {
    return this.#ranks ? (this.#ranks.get(index) - siblings.base) >>> 0 : index;
  }

  /** The index of the sibling with that rank, or else `~index` for the first with a higher one. */
  search(siblings: Children, rank: number): number {
    return this.#ranks ? this.#ranks.search(siblings.start, siblings.end, (siblings.base + rank) | 0) : rank;
  }
}

export function openTrie(messages: foreword.Level.$Properties[], vocabularySize: number): TrieLevel[] {
  expectValid(messages.length >= 1 && messages.length <= MAX_ORDER, `it has ${messages.length} orders`);
  expectValid(messages[0].size === vocabularySize, "its unigrams do not match its vocabulary");
  const levels: TrieLevel[] = [];
  for (let depth = messages.length - 1; depth >= 0; depth--) {
    levels.unshift(new TrieLevel(messages[depth], depth === 0, levels[0]));
  }
  return levels;
}
