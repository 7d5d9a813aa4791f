import { ContextChain, FAN_OUT, type IdRange, type Model } from "@foreword/model-format";
import type { Distribution, Rated } from "./distribution.ts";

const TIER_BITS = Math.log2(FAN_OUT);
const ANY_KEY = 2 ** 30;

/** Up to FAN_OUT neighbouring entries of one tier, which yield one at a time, largest first. */
class Run {
  readonly depth: number;
  readonly tier: number;
  readonly from: number;
  readonly to: number;
  /** Of the current entry, as `largestKey` gives it. */
  key = ANY_KEY;
  probability = 0.5;
  /** The first n-gram under the current entry. */
  position = 0;

  constructor(depth: number, tier: number, from: number, to: number) {
    this.depth = depth;
    this.tier = tier;
    this.from = from;
    this.to = to;
  }
}

/** Katz-style backoff over the trie: the longest context that lists a word gives its value. */
export class Backoff implements Distribution {
  readonly #chain: ContextChain;
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;

  constructor({ trie }: Model) {
    this.#chain = new ContextChain(trie);
    this.#starts = new Int32Array(trie.length);
    this.#ends = new Int32Array(trie.length);
  }

  moveTo(history: readonly number[]): void {
    this.#chain.moveTo(history);
  }

  rate(id: number): Rated {
    const order = this.#chain.find(id);
    return { id, probability: this.#chain.probabilityAt(order), order };
  }

  /**
   * A best-first search over every order at once. Above each level's values stand tiers of block maxima:
   *
   *     tier 1    [      9      ][      4      ][      7      ]
   *     tier 0     2  9  1 ... 3  4  1  2 ... 2  5  1  7 ... 3
   *
   * Taking a maximum opens the block under it. Taking a value yields a word, unless a longer context lists that
   * word and so has the say. Nothing is opened that cannot beat the k-th word, so the vocabulary is never scanned.
   */
  top({ first, end }: IdRange, k: number): Rated[] {
    const chain = this.#chain;
    const starts = this.#starts;
    const ends = this.#ends;
    /** Ascending, so the best is last. */
    const frontier: Run[] = [];
    for (let depth = 0; depth < chain.length; depth++) {
      starts[depth] = depth === 0 ? first : chain.boundAt(depth, starts[depth - 1]);
      ends[depth] = depth === 0 ? end : chain.boundAt(depth, ends[depth - 1]);
      if (starts[depth] >= ends[depth]) break;
      let from = starts[depth];
      let last = ends[depth] - 1;
      let tier = 0;
      for (; last - from >= FAN_OUT; tier++) {
        from >>>= TIER_BITS;
        last >>>= TIER_BITS;
      }
      this.#advance(new Run(depth, tier, from, last + 1), frontier);
    }

    const best: Rated[] = [];
    for (let run = frontier.pop(); run; run = frontier.pop()) {
      const { depth, tier, position, probability } = run;
      if (tier > 0) {
        const shift = TIER_BITS * (tier - 1);
        const from = Math.max(position >>> shift, starts[depth] >>> shift);
        const to = Math.min((position >>> shift) + FAN_OUT, ((ends[depth] - 1) >>> shift) + 1);
        this.#advance(new Run(depth, tier - 1, from, to), frontier);
      } else if (!chain.isInLonger(depth, position)) {
        if (best.push({ id: chain.wordAt(depth, position), probability, order: depth + 1 }) === k) break;
      }
      this.#advance(run, frontier);
    }
    return best;
  }

  /** Moves a run to its next largest entry, if it has one, and puts it in its place in the frontier. */
  #advance(run: Run, frontier: Run[]): void {
    const { depth, tier, from, to, key: previous } = run;
    const level = this.#chain.levels[depth];
    const best = level.tiers[tier].largestKey(from, to, previous);
    if (best < 0) return;
    run.key = best;
    run.probability = this.#chain.scales[depth] * level.probabilities.decoded[best >> TIER_BITS];
    run.position = (to - 1 - (best & (FAN_OUT - 1))) << (TIER_BITS * tier);
    let at = frontier.length;
    for (; at > 0 && precedes(frontier[at - 1], run); at--) frontier[at] = frontier[at - 1];
    frontier[at] = run;
  }
}

function precedes(a: Run, b: Run): boolean {
  if (a.probability !== b.probability) return a.probability > b.probability;
  return a.depth !== b.depth ? a.depth > b.depth : a.position < b.position;
}
