import { type CountTrie, forEachContext, weightedCount } from "../count-trie.ts";
import { type Estimate, emptyEstimate } from "./estimate.ts";

/** Brants and others 2007: S(w | h) is the relative frequency, or else 0.4 S(w | h without its first word). */
export function stupidBackoff(trie: CountTrie): Estimate[] {
  return relativeFrequencies(trie, 0.4);
}

/** A backoff weight below any relative frequency puts every word of a longer context before all the rest. */
export function longestMatch(trie: CountTrie): Estimate[] {
  return relativeFrequencies(trie, 1e-10);
}

function relativeFrequencies(trie: CountTrie, backoff: number): Estimate[] {
  return trie.map((level, depth) => {
    const { probabilities, contextBackoffs } = emptyEstimate(trie, depth);
    forEachContext(trie, depth, (context, start, end, total) => {
      contextBackoffs[context] = backoff;
      // Only the unknown word can have no count.
      for (let index = start; index < end; index++)
        probabilities[index] = (weightedCount(level, index) || 0.5) / total;
    });
    return { probabilities, contextBackoffs };
  });
}
