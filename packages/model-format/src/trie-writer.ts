import type { foreword } from "../proto/model.generated.js";
import { packBits } from "./bit-vector.ts";
import type { LevelShape } from "./plain-trie.ts";
import { packSequence } from "./sequence.ts";
import { packMaxima, packValues, type QuantisedValues } from "./values.ts";

export interface QuantisedLevel extends LevelShape {
  /** As `findSuffixes` gives them. */
  suffixes: Uint32Array;
  probabilities: QuantisedValues;
  /** The n-grams that have children or a backoff weight, ascending. */
  contexts: Uint32Array;
  /** One for each context. */
  backoffs: QuantisedValues;
}

export function packTrie(levels: QuantisedLevel[]): foreword.Level.$Properties[] {
  return levels.map((level, depth) => ({
    size: level.words.length,
    ranks: depth > 0 ? packSequence(runningRanks(levels, depth)) : undefined,
    probabilities: packValues(level.probabilities),
    maxima: packMaxima(level.probabilities),
    ...(depth + 1 < levels.length && {
      contexts: packBits(level.words.length, level.contexts),
      children: packSequence(childStarts(level)),
      backoffs: packValues(level.backoffs),
    }),
  }));
}

/**
 * A word that follows "thanks for the" also follows "for the", so its rank among those few words names it in
 * fewer bits than its id, and in the same order. Each context's ranks are added to the value before them,
 * which makes one sequence that never falls. (Pibiri and Venturini, Efficient Data Structures for Massive
 * N-Gram Datasets, 2017.)
 */
function runningRanks(levels: QuantisedLevel[], depth: number): Uint32Array {
  const { suffixes } = levels[depth];
  const { childOffsets, contexts, suffixes: contextSuffixes } = levels[depth - 1];
  const values = new Uint32Array(suffixes.length);
  for (let index = 0; index < contexts.length; index++) {
    const context = contexts[index];
    const start = childOffsets[context];
    const firstSibling = depth > 1 ? levels[depth - 2].childOffsets[contextSuffixes[context]] : 0;
    const base = start > 0 ? values[start - 1] : 0;
    for (let child = start; child < childOffsets[context + 1]; child++) {
      values[child] = base + suffixes[child] - firstSibling;
    }
  }
  return values;
}

function childStarts({ contexts, childOffsets }: QuantisedLevel): Uint32Array {
  const starts = new Uint32Array(contexts.length + 1);
  for (let index = 0; index < contexts.length; index++) starts[index + 1] = childOffsets[contexts[index] + 1];
  return starts;
}
