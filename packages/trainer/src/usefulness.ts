import { type CountTrie, forEachContext, weightedCount } from "./count-trie.ts";

/** How many suggestions a keyboard shows. Lower ranks are not told apart. */
const SHOWN = 3;

// What one occurrence is worth, tuned on held-out lines for top-3 accuracy and keystrokes saved.
/** For being shown at all, and for each place gained over the shorter context. */
const SHOWN_GAIN = 0.45;
const PROMOTION_GAIN = 1.3;
/** The weights of divergence for a word that only helps completion, and for a symbol, which is never suggested. */
const UNSHOWN_WEIGHT = 0.35;
const SYMBOL_WEIGHT = 0.15;
/** An n-gram seen this often is half believed. */
const DOUBT = 6;

interface Standings {
  /** Each n-gram's relative frequency in its context. */
  shares: Float32Array;
  /** Its place among the context's words, from 0 up to SHOWN. */
  ranks: Uint8Array;
}

/**
 * Gives each n-gram a priority: how much worse suggestions would be without it.
 * An n-gram's prefix and suffix get at least its priority, so any threshold leaves a whole trie.
 */
export function prioritise(trie: CountTrie, symbolCount: number): Uint16Array[] {
  const priorities = trie.map(({ counts }) => new Uint16Array(counts.length));
  const leaders = new Leaders();
  let shorter: Standings | undefined;
  trie.forEach((level, depth) => {
    const { counts, words, suffixes } = level;
    const below = shorter;
    const shares = new Float32Array(counts.length);
    const ranks = new Uint8Array(counts.length).fill(SHOWN);
    const priority = priorities[depth];
    const measure = (start: number, end: number, total: number): void => {
      for (let index = start; index < end; index++) {
        const count = weightedCount(level, index);
        shares[index] = count / total;
        // The shorter context breaks ties.
        if (words[index] >= symbolCount)
          leaders.offer(index, below ? count + below.shares[suffixes[index]] : count);
      }
    };
    forEachContext(trie, depth, (_, start, end, total) => {
      measure(start, end, total);
      leaders.moveInto(ranks);
      for (let index = start; below && index < end; index++) {
        const evidence = (shares[index] * total * counts[index]) / (counts[index] + DOUBT);
        const lift = shares[index] / below.shares[suffixes[index]];
        const worth = gain(lift, ranks[index], below.ranks[suffixes[index]], words[index] < symbolCount);
        priority[index] = toPriority(evidence * worth);
      }
    });
    shorter = { shares, ranks };
  });
  for (let depth = trie.length - 1; depth > 1; depth--) protectAncestors(trie, priorities, depth);
  return priorities;
}

/** `lift` is how many times likelier the word is here than after the shorter context. */
function gain(lift: number, rank: number, shorterRank: number, isSymbol: boolean): number {
  const divergence = lift > 1 ? Math.log(lift) - 1 + 1 / lift : 0;
  if (rank === SHOWN) return (isSymbol ? SYMBOL_WEIGHT : UNSHOWN_WEIGHT) * divergence;
  return divergence + SHOWN_GAIN + PROMOTION_GAIN * Math.max(0, shorterRank - rank);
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
  readonly #indexes = new Uint32Array(SHOWN + 1);
  readonly #scores = new Float64Array(SHOWN + 1);
  #length = 0;

  offer(index: number, score: number): void {
    let at = this.#length;
    for (; at > 0 && this.#scores[at - 1] < score; at--) {
      this.#scores[at] = this.#scores[at - 1];
      this.#indexes[at] = this.#indexes[at - 1];
    }
    this.#scores[at] = score;
    this.#indexes[at] = index;
    if (this.#length < SHOWN) this.#length++;
  }

  moveInto(ranks: Uint8Array): void {
    for (let rank = 0; rank < this.#length; rank++) ranks[this.#indexes[rank]] = rank;
    this.#length = 0;
  }
}
