import type { PlainLevel } from "@foreword/model-format";
import type { Level, NgramTable } from "./ngram-table.ts";

/** Puts a table's n-grams in trie order: by the position of their prefix, then by word. */
export function sortLevels({ levels }: NgramTable): PlainLevel[] {
  const sorted: PlainLevel[] = [];
  let prefixPositions: Uint32Array = new Uint32Array(1);
  for (const level of levels) {
    const byWord = sortBy(numbersOf(level), levels[0].size, (ngram) => level.words[ngram]).ngrams;
    const { ngrams, offsets } = sortBy(
      byWord,
      prefixPositions.length,
      (ngram) => prefixPositions[level.prefixes[ngram]],
    );
    const below = sorted.at(-1);
    if (below) below.childOffsets = offsets;

    const plain = {
      words: new Uint32Array(level.size),
      childOffsets: new Uint32Array(level.size + 1),
      logProbabilities: new Float32Array(level.size),
      logBackoffs: new Float32Array(level.size),
    };
    prefixPositions = new Uint32Array(level.size);
    ngrams.forEach((ngram, position) => {
      prefixPositions[ngram] = position;
      plain.words[position] = level.words[ngram];
      plain.logProbabilities[position] = level.logProbabilities[ngram];
      plain.logBackoffs[position] = level.logBackoffs[ngram];
    });
    sorted.push(plain);
  }
  return sorted;
}

function numbersOf({ size }: Level): Uint32Array {
  return new Uint32Array(size).map((_, ngram) => ngram);
}

/** A stable counting sort. `offsets[key]` is where the n-grams with that key start. */
function sortBy(
  unsorted: Uint32Array,
  keyCount: number,
  keyOf: (ngram: number) => number,
): { ngrams: Uint32Array; offsets: Uint32Array<ArrayBuffer> } {
  const offsets = new Uint32Array(keyCount + 1);
  for (const ngram of unsorted) offsets[keyOf(ngram) + 1]++;
  for (let key = 0; key < keyCount; key++) offsets[key + 1] += offsets[key];
  const next = offsets.slice();
  const ngrams = new Uint32Array(unsorted.length);
  for (const ngram of unsorted) ngrams[next[keyOf(ngram)]++] = ngram;
  return { ngrams, offsets };
}
