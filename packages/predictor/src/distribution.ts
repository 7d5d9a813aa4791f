import type { IdRange } from "@foreword/model-format";

export interface Rated {
  id: number;
  probability: number;
  /** Of the longest n-gram that has the word. */
  order: number;
}

/** What may come next, over the model's vocabulary. */
export interface Distribution {
  /** `history` is the recent text, oldest first: one 0 ends a sentence, and a second ends the line. */
  moveTo(history: readonly number[]): void;
  rate(id: number): Rated;
  /** Exactly the best `k` of the range, in the order of `compareRated`. */
  top(range: IdRange, k: number): Rated[];
  /** The part of a word's probability that comes from the network, if there is one. */
  networkShare?(id: number): number;
}

/** Quantised values often tie, so the order is total: a word never moves because the range or `k` changed. */
export function compareRated(a: Rated, b: Rated): number {
  return b.probability - a.probability || b.order - a.order || a.id - b.id;
}
