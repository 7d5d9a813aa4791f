import { readInto } from "../spool.ts";
import { countNgrams, type PartitionCounts, type Plan } from "./partition.ts";
import { ENTRY, MAX_FREQUENCY, type Rules } from "./refine.ts";
import type { Survey } from "./survey.ts";

/** The n-grams of one order. Those with the same context are adjacent, in the order of their last words. */
export interface CountLevel {
  words: Uint32Array;
  counts: Uint32Array;
  /** N-gram i's children are `childOffsets[i]` up to `childOffsets[i + 1]` in the next level. */
  childOffsets: Uint32Array;
  /** The mean source weight of each n-gram's occurrences, when sources are weighted. */
  weights?: Float32Array;
  /** How many distinct n-grams were seen r times, whatever the minimum count. The last slot gathers the rest. */
  frequencies: Float64Array;
}

/** A trie of counts. The first level has every id, seen or not; id 0 counts the sentences. */
export interface NgramCounts {
  levels: CountLevel[];
}

export function unigramLevel(
  buckets: Float64Array,
  surveys: Survey[],
  parts: PartitionCounts[],
  { size, sentenceMarks, weights }: Rules,
): CountLevel {
  const counts = Uint32Array.from(buckets);
  if (!sentenceMarks) counts[0] = 0;
  const frequencies = new Float64Array(MAX_FREQUENCY + 1);
  for (const count of counts) if (count > 0) frequencies[Math.min(count, MAX_FREQUENCY)]++;
  const childOffsets = new Uint32Array(size + 1);
  let id = sentenceMarks ? 0 : 1;
  for (const { children } of parts) {
    for (const bigrams of children) childOffsets[id + 1] = childOffsets[id++] + bigrams;
  }
  const meanWeight = (count: number, word: number): number =>
    surveys.reduce((sum, survey, index) => sum + survey.counts[word] * (weights?.[index] ?? 1), 0) / count ||
    1;
  return {
    words: counts.map((_, word) => word),
    counts,
    childOffsets,
    weights: weights && Float32Array.from(counts, meanWeight),
    frequencies,
  };
}

/** Joins one level of every partition. What is not a repeat, of all `occurrences`, was seen once. */
export function joinLevel(
  parts: PartitionCounts[],
  depth: number,
  occurrences: number,
  plan: Pick<Plan, "stream" | "weights">,
): CountLevel {
  const pieces = parts.map((part) => part.levels[depth]);
  const length = countNgrams(pieces);
  const entries = new Uint32Array(ENTRY * Math.max(0, ...pieces.map((piece) => piece.length)));
  const words = new Uint32Array(length);
  const counts = new Uint32Array(length);
  const childOffsets = new Uint32Array(length + 1);
  const weights = plan.weights && new Float32Array(length);
  const frequencies = new Float64Array(MAX_FREQUENCY + 1);
  frequencies[1] = occurrences;
  let at = 0;
  for (const piece of pieces) {
    readInto(plan.stream.spool, piece.entries, entries);
    if (weights) readInto(plan.stream.spool, piece.weights, weights.subarray(at));
    for (let entry = 0; entry < ENTRY * piece.length; entry += ENTRY, at++) {
      words[at] = entries[entry];
      counts[at] = entries[entry + 1];
      childOffsets[at + 1] = childOffsets[at] + entries[entry + 2];
    }
    for (let count = 2; count <= MAX_FREQUENCY; count++) frequencies[count] += piece.frequencies[count];
    frequencies[1] -= piece.repeats;
  }
  return { words, counts, childOffsets, weights, frequencies };
}
