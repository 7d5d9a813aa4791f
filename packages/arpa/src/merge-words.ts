import { LOG_ZERO } from "@foreword/model-format";
import { NgramTable } from "./ngram-table.ts";

/** Keeps the weight of a context that the file calls impossible above zero, so that it can be divided by. */
const MIN_STEP_PROBABILITY = 1e-30;

const toLog = (value: number): number => Math.max(LOG_ZERO, Math.log10(value));

/**
 * Renumbers a model's words by `newIds`, merging those that share an id, such as "The" and "the".
 *
 * A merged context H is the mixture of its members h, each weighted by its share π(h) of their joint probability.
 * With b for backoff weights and ′ for a context less its first word:
 *
 *     b(H)   = Σ π(h) b(h)
 *     P(W|H) = b(H) P(W|H′) + Σ π(h) [P(w|h) − b(h) P(w|h′)]    over the listed n-grams hw in HW
 *
 * Each bracket is what an n-gram adds to backing off, and one context's brackets total 1 − b(h). So a model that
 * summed to 1 still does, and one with nothing to merge is unchanged.
 */
export function mergeWords(source: NgramTable, newIds: Uint32Array, vocabularySize: number): NgramTable {
  const merged = new NgramTable(source.levels.length);
  for (let id = 0; id < vocabularySize; id++) merged.addWord();

  // Of each source context: its number once merged, its joint probability, and π. First, the empty context.
  let contexts = { numbers: new Uint32Array(1), joints: Float64Array.of(1), shares: Float64Array.of(1) };
  for (const [depth, level] of source.levels.entries()) {
    const target = merged.levels[depth];
    const numbers = new Uint32Array(level.size);
    const joints = new Float64Array(level.size);
    for (let ngram = 0; ngram < level.size; ngram++) {
      const prefix = level.prefixes[ngram];
      numbers[ngram] = merged.extend(depth, contexts.numbers[prefix], newIds[level.words[ngram]]);
      joints[ngram] =
        contexts.joints[prefix] * Math.max(MIN_STEP_PROBABILITY, 10 ** level.logProbabilities[ngram]);
    }

    const listed = new Float64Array(target.size);
    const added = new Float64Array(target.size);
    const totals = new Float64Array(target.size);
    const backoffs = new Float64Array(target.size);
    for (let ngram = 0; ngram < level.size; ngram++) {
      const share = contexts.shares[level.prefixes[ngram]];
      const probability = 10 ** level.logProbabilities[ngram];
      listed[numbers[ngram]] += share * probability;
      added[numbers[ngram]] += share * (probability - backedOff(source, depth, ngram));
      totals[numbers[ngram]] += joints[ngram];
      backoffs[numbers[ngram]] += joints[ngram] * 10 ** level.logBackoffs[ngram];
    }
    for (let ngram = 0; ngram < target.size; ngram++) {
      const probability = added[ngram] + backedOff(merged, depth, ngram);
      // In a Katz model brackets can be negative, and can outweigh the rest. Then the listed values stand.
      target.logProbabilities[ngram] = toLog(Math.min(1, probability > 0 ? probability : listed[ngram]));
      target.logBackoffs[ngram] = totals[ngram] > 0 ? toLog(backoffs[ngram] / totals[ngram]) : 0;
    }
    contexts = { numbers, joints, shares: joints.map((joint, ngram) => joint / totals[numbers[ngram]]) };
  }
  return merged;
}

/** b(h) P(w|h′): the probability that an n-gram would have if it were not listed. */
function backedOff({ levels }: NgramTable, depth: number, ngram: number): number {
  if (depth === 0) return 0;
  const { prefixes, suffixes } = levels[depth];
  const { logBackoffs, logProbabilities } = levels[depth - 1];
  return 10 ** (logBackoffs[prefixes[ngram]] + logProbabilities[suffixes[ngram]]);
}
