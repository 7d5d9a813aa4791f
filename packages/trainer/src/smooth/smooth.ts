import type { Method, PlainLevel } from "@foreword/model-format";
import type { CountTrie } from "../count-trie.ts";
import type { Estimate } from "./estimate.ts";
import { katz } from "./katz.ts";
import { kneserNey } from "./kneser-ney.ts";
import { longestMatch, stupidBackoff } from "./relative-frequency.ts";

export type TrainingMethod = Exclude<Method, "imported">;

const ESTIMATORS: Record<TrainingMethod, (trie: CountTrie) => Estimate[]> = {
  "kneser-ney": kneserNey,
  katz,
  "stupid-backoff": stupidBackoff,
  "longest-match": longestMatch,
};

export const METHODS = Object.keys(ESTIMATORS) as TrainingMethod[];

export function smooth(trie: CountTrie, method: TrainingMethod): PlainLevel[] {
  const estimates = ESTIMATORS[method](trie);
  return trie.map(({ words, childOffsets }, depth) => ({
    words,
    childOffsets,
    logProbabilities: takeLogarithms(estimates[depth].probabilities),
    logBackoffs: estimates[depth + 1]
      ? takeLogarithms(estimates[depth + 1].contextBackoffs)
      : new Float32Array(words.length),
  }));
}

function takeLogarithms(values: Float32Array): Float32Array {
  for (let index = 0; index < values.length; index++) {
    values[index] = values[index] === 1 ? 0 : Math.log(values[index]) * Math.LOG10E;
  }
  return values;
}
