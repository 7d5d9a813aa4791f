import { type CountTrie, forEachContext, weightedCount } from "./count-trie.ts";

export const TUNING = {
  discount: 0.9,
  demotion: 0.3,
  middle: 0.5,
  tail: 0.15,
  symbol: 0.15,
  top: 0.25,
  promotion: 0,
  orderDecay: 1,
};

/** Ranks from here on are not told apart. */
const TAIL = 8;
const SHOWN = 3;

/**
 * Gives each n-gram a priority: how much worse suggestions would be without it.
 * An n-gram's prefix and suffix get at least its priority, so any threshold leaves a whole trie.
 */
export function prioritise(trie: CountTrie, symbolCount: number): Uint16Array[] {
  const priorities = trie.map(({ counts }) => new Uint16Array(counts.length));
  let shorter = { shares: new Float32Array(0), ranks: new Uint8Array(0) };
  for (let depth = 0; depth < trie.length; depth++) {
    const level = trie[depth];
    const { counts, words, suffixes } = level;
    const shares = new Float32Array(counts.length);
    const ranks = new Uint8Array(counts.length).fill(TAIL);
    const leaders = new Leaders();
    const { shares: shorterShares, ranks: shorterRanks } = shorter;
    const priority = priorities[depth];
    const scale = TUNING.orderDecay ** depth;
    forEachContext(trie, depth, (_, start, end, total) => {
      for (let index = start; index < end; index++) {
        const count = weightedCount(level, index);
        shares[index] = count / total;
        if (words[index] >= symbolCount)
          leaders.offer(index, count + (depth && shorterShares[suffixes[index]]));
      }
      leaders.moveInto(ranks);
      for (let index = start; depth > 0 && index < end; index++) {
        const evidence = (shares[index] * total * (counts[index] - TUNING.discount)) / counts[index];
        const lift = shares[index] / shorterShares[suffixes[index]];
        const rank = words[index] < symbolCount ? -1 : ranks[index];
        priority[index] = toPriority(
          scale * Math.max(evidence, 0.1) * gain(lift, rank, shorterRanks[suffixes[index]]),
        );
      }
    });
    shorter = { shares, ranks };
  }
  for (let depth = trie.length - 1; depth > 1; depth--) protectAncestors(trie, priorities, depth);
  return priorities;
}

function gain(lift: number, rank: number, shorterRank: number): number {
  const divergence = (Math.log(lift) - 1 + 1 / lift) * (lift < 1 ? TUNING.demotion : 1);
  if (rank < 0) return TUNING.symbol * divergence;
  if (rank >= SHOWN) return (rank < TAIL ? TUNING.middle : TUNING.tail) * divergence;
  return divergence + TUNING.top + TUNING.promotion * Math.max(0, Math.min(shorterRank, SHOWN) - rank);
}

const asFloat = new Float32Array(1);
const asBits = new Uint32Array(asFloat.buffer);

/** The top 16 bits of a positive float sort as it does. */
function toPriority(usefulness: number): number {
  asFloat[0] = Math.max(usefulness, 0);
  return asBits[0] >>> 15;
}

function protectAncestors(trie: CountTrie, priorities: Uint16Array[], depth: number): void {
  const { suffixes } = trie[depth];
  const own = priorities[depth];
  const shorter = priorities[depth - 1];
  forEachContext(trie, depth, (context, start, end) => {
    for (let index = start; index < end; index++) {
      shorter[context] = Math.max(shorter[context], own[index]);
      shorter[suffixes[index]] = Math.max(shorter[suffixes[index]], own[index]);
    }
  });
}

/** The commonest few words after one context. */
class Leaders {
  readonly #indexes = new Uint32Array(TAIL + 1);
  readonly #scores = new Float64Array(TAIL + 1);
  #length = 0;

  offer(index: number, score: number): void {
    let at = this.#length;
    for (; at > 0 && this.#scores[at - 1] < score; at--) {
      this.#scores[at] = this.#scores[at - 1];
      this.#indexes[at] = this.#indexes[at - 1];
    }
    this.#scores[at] = score;
    this.#indexes[at] = index;
    if (this.#length < TAIL) this.#length++;
  }

  moveInto(ranks: Uint8Array): void {
    for (let rank = 0; rank < this.#length; rank++) ranks[this.#indexes[rank]] = rank;
    this.#length = 0;
  }
}
