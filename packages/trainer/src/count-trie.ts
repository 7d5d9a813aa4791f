import type { CountLevel, NgramCounts } from "@foreword/corpus";
import { findSuffixes } from "@foreword/model-format";

export interface LinkedLevel extends CountLevel {
  /** For each n-gram, the index of the one without its first word, in the level before. */
  suffixes: Uint32Array;
}

export type CountTrie = LinkedLevel[];

export function linkCounts({ levels }: NgramCounts): CountTrie {
  return findSuffixes(levels).map((suffixes, depth) => ({ ...levels[depth], suffixes }));
}

/** An n-gram's count, with each occurrence weighted by its source. */
export function weightedCount({ counts, weights }: CountLevel, index: number): number {
  return weights ? counts[index] * weights[index] : counts[index];
}

/**
 * Calls `visit` for each context of the n-grams at `depth` that has any, with their range and the weighted count
 * of all that followed the context, pruned or not. Unigrams have one context, the empty one, numbered 0.
 *
 * Only the end of `visit` should loop over the range; give any earlier loop a function of its own. V8 compiles a
 * long first loop before it has seen the code after it, and can then fall out of that code on every later call.
 */
export function forEachContext(
  trie: CountTrie,
  depth: number,
  visit: (context: number, start: number, end: number, total: number) => void,
): void {
  if (depth === 0) {
    const total = trie[0].counts.reduce((sum, _, id) => sum + weightedCount(trie[0], id), 0);
    visit(0, 0, trie[0].counts.length, total);
    return;
  }
  const contexts = trie[depth - 1];
  const { childOffsets } = contexts;
  for (let context = 0; context < contexts.counts.length; context++) {
    const start = childOffsets[context];
    const end = childOffsets[context + 1];
    if (end > start) visit(context, start, end, weightedCount(contexts, context));
  }
}
