import { type CountTrie, forEachContext, weightedCount } from "../count-trie.ts";
import { type Estimate, emptyEstimate } from "./estimate.ts";

/** Katz's k: higher counts are taken as reliable. */
const LARGEST_DISCOUNTED = 5;
/** Less mass than this is rounding error. */
const NO_MASS = 1e-6;

/**
 * Katz backoff (Katz 1987). A listed word gets its Good-Turing discounted frequency, and what that leaves is
 * shared among the others in proportion to the order below:
 *
 *     backoff(h) = (1 - sum of p(w | h)) / (1 - sum of p(w | h without its first word)), over h's listed words
 */
export function katz(trie: CountTrie): Estimate[] {
  const estimates: Estimate[] = [];
  trie.forEach((level, depth) => {
    const { counts, suffixes } = level;
    const ratios = discountRatios(level.frequencies);
    const { probabilities, contextBackoffs } = emptyEstimate(trie, depth);
    const shorter = estimates[depth - 1]?.probabilities;
    const discounted = (index: number): number =>
      weightedCount(level, index) * (counts[index] < ratios.length ? ratios[counts[index]] : 1);
    const sums = { listed: 0, occurrences: 0, listedBelow: 0 };
    const addUp = (start: number, end: number): void => {
      sums.listed = sums.occurrences = sums.listedBelow = 0;
      for (let index = start; index < end; index++) {
        sums.listed += discounted(index);
        sums.occurrences += counts[index];
        if (counts[index] > 0) sums.listedBelow += shorter ? shorter[suffixes[index]] : 1 / end;
      }
    };
    forEachContext(trie, depth, (context, start, end, seen) => {
      addUp(start, end);
      const { listed, occurrences } = sums;
      const unlistedBelow = 1 - sums.listedBelow;
      // With no other word to go to, nothing is held back. With no count small enough to discount, one more
      // occurrence is imagined, or every other word would be impossible.
      const nowhereToGo = unlistedBelow < NO_MASS;
      const total = nowhereToGo
        ? listed
        : listed < seen * (1 - NO_MASS / 10)
          ? seen
          : seen + seen / occurrences;
      const backoff = nowhereToGo ? 1 : (1 - listed / total) / unlistedBelow;
      contextBackoffs[context] = backoff;
      for (let index = start; index < end; index++) {
        probabilities[index] = counts[index] > 0 ? discounted(index) / total : backoff / end;
      }
    });
    estimates.push({ probabilities, contextBackoffs });
  });
  return estimates;
}

/**
 * By count r: d(r) = (r* / r - A) / (1 - A), where r* = (r + 1) n(r + 1) / n(r) and A = (k + 1) n(k + 1) / n(1).
 * When the text is too small for these to lie between 0 and 1, k is lowered, and in the end singletons are halved.
 */
function discountRatios(n: Float64Array): number[] {
  for (let k = LARGEST_DISCOUNTED; k > 1; k--) {
    const common = ((k + 1) * n[k + 1]) / n[1];
    const ratios = Array.from({ length: k }, (_, below) => {
      const r = below + 1;
      return (((r + 1) * n[r + 1]) / (r * n[r]) - common) / (1 - common);
    });
    if (ratios.every((ratio) => ratio > 0 && ratio <= 1)) return [1, ...ratios];
  }
  return [1, 0.5];
}
