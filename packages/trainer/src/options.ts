import type { CorpusOptions, VocabularyOptions } from "@foreword/corpus";
import type { NetworkBudget } from "@foreword/neural-trainer";
import type { TrainingMethod } from "./smooth/smooth.ts";

export interface TrainOptions extends CorpusOptions, VocabularyOptions {
  method?: TrainingMethod;
  order?: number;
  /** In bytes. Infinity is no limit. */
  maxSize?: number;
  /** One for every order, or one for each from single words up. */
  minCount?: number[];
  /** For each probability: 2 to 16, or 32 to keep them exactly. */
  bits?: number;
  /** Trains a network too, to mix with the trie. `{}` gives it an hour. */
  neural?: NetworkBudget;
}

export const TRAIN_DEFAULTS = { method: "kneser-ney", order: 5, maxSize: 5_000_000, dedupe: false } as const;

/** Past this a model has room for nearly every n-gram that repeats. */
const ROOMY_SIZE = 20_000_000;
const BYTES_OF_FILE_PER_WORD = 80;
const FEWEST_WORDS = 100;
const MOST_WORDS = 200_000;

export function defaultVocabularySize(maxSize: number): number {
  return Math.max(FEWEST_WORDS, Math.min(Math.floor(maxSize / BYTES_OF_FILE_PER_WORD), MOST_WORDS));
}

/**
 * Counts only what pruning has a chance of keeping, which is also what bounds memory. It depends on the text and
 * the size alone, never on the machine, so that the model does not either.
 */
export function defaultMinCounts(tokens: number, maxSize: number): number[] {
  if (tokens < 1e6) return [1];
  if (tokens < 4e6) return [1, 1, 1, 2];
  if (tokens < 20e6) return [1, 1, 2];
  return [1, Math.max(2, Math.round(tokens / (maxSize > ROOMY_SIZE ? 80e6 : 40e6)))];
}

/** Few bits rank nearly as well as many, and leave room for more n-grams. A small model has room to spare. */
export function defaultBits(ngrams: number, maxSize: number): number {
  if (6 * ngrams <= Math.min(maxSize, TRAIN_DEFAULTS.maxSize)) return 12;
  return maxSize > ROOMY_SIZE ? 8 : 5;
}
