import { type CountTrie, forEachContext, type LinkedLevel, weightedCount } from "../count-trie.ts";
import { type Estimate, emptyEstimate } from "./estimate.ts";

/** For text too small or too regular to estimate discounts from. Indexed by count. */
const FALLBACK_DISCOUNTS = [0, 0.5, 1, 1.5];

/**
 * Interpolated modified Kneser-Ney (Chen and Goodman 1998), on a trie that is already pruned:
 *
 *     p(w | h) = (a(hw) - D(a(hw))) / total(h) + backoff(h) * p(w | h without its first word)
 *
 * The backoff weight is all that was discounted or pruned after h, over total(h). Below unigrams is the uniform
 * distribution.
 */
export function kneserNey(trie: CountTrie): Estimate[] {
  const estimates: Estimate[] = [];
  trie.forEach((level, depth) => {
    const { suffixes, weights } = level;
    const adjusted = continuationCounts(level, trie[depth + 1]);
    const discounts = estimateDiscounts(level, adjusted);
    const { probabilities, contextBackoffs } = emptyEstimate(trie, depth);
    const shorter = estimates[depth - 1]?.probabilities;
    const sums = { listed: 0, adjusted: 0, discounted: 0 };
    const addUp = (start: number, end: number): void => {
      sums.listed = sums.adjusted = sums.discounted = 0;
      for (let index = start; index < end; index++) {
        const weight = weights ? weights[index] : 1;
        sums.listed += weightedCount(level, index);
        sums.adjusted += weight * adjusted[index];
        sums.discounted += weight * discounts[Math.min(adjusted[index], 3)];
      }
    };
    forEachContext(trie, depth, (context, start, end, seen) => {
      addUp(start, end);
      const pruned = Math.max(seen - sums.listed, 0);
      const total = sums.adjusted + pruned;
      const backoff = (sums.discounted + pruned) / total;
      contextBackoffs[context] = backoff;
      for (let index = start; index < end; index++) {
        const own =
          (weights ? weights[index] : 1) * (adjusted[index] - discounts[Math.min(adjusted[index], 3)]);
        probabilities[index] = own / total + backoff * (shorter ? shorter[suffixes[index]] : 1 / end);
      }
    });
    estimates.push({ probabilities, contextBackoffs });
  });
  return estimates;
}

/**
 * A longer n-gram that is kept counts once towards its suffix, and one that is pruned counts in full, since the
 * suffix now has to predict it (Siivola, Hirsimäki and Virpioja 2007). Unpruned, these are the usual counts.
 */
function continuationCounts({ counts }: LinkedLevel, longer: LinkedLevel | undefined): Uint32Array {
  if (!longer) return counts;
  const adjusted = counts.slice();
  for (let index = 0; index < longer.counts.length; index++) {
    adjusted[longer.suffixes[index]] -= longer.counts[index] - 1;
  }
  return adjusted;
}

/** D(k) = k - (k + 1) Y n(k + 1) / n(k), with Y = n(1) / (n(1) + 2 n(2)), where n(k) n-grams have count k. */
function estimateDiscounts({ counts, frequencies }: LinkedLevel, adjusted: Uint32Array): Float64Array {
  const n = frequencies.slice(0, 6);
  for (let index = 0; index < counts.length; index++) {
    n[Math.min(counts[index], 5)]--;
    n[Math.min(adjusted[index], 5)]++;
  }
  const y = n[1] / (n[1] + 2 * n[2]);
  const discounts = [1, 2, 3].map((k) => k - ((k + 1) * y * n[k + 1]) / n[k]);
  const usable = discounts.every((discount, index) => discount > 0 && discount <= index + 1);
  return Float64Array.from(usable ? [0, ...discounts] : FALLBACK_DISCOUNTS);
}
