import type { Corpus } from "../corpus.ts";
import type { CountLevel } from "../count/levels.ts";
import type { TokenStream } from "../token-stream.ts";
import type { Ngram, Rarity } from "./report.ts";

/** For n = 1 to 5. The tables show up to 30; the clouds of words and of pairs take more. */
const LISTED = [100, 60, 30, 30, 30];
const MIN_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 50, 100];
/** In more words than this, phrases seen once are not listed: they are millions, all tied for last place. */
const MOST_WORDS_FOR_SINGLES = 1e6;
/** The first count keeps what is seen at least once in this many words, which nearly always fills the lists. */
const WORDS_PER_OCCURRENCE = 1e7;

export interface NgramScope {
  stream: TokenStream;
  texts: string[];
  /** All sources by default. */
  sources?: number[];
  words: number;
}

export async function describeNgrams(
  corpus: Corpus,
  { stream, texts, sources, words }: NgramScope,
): Promise<{ top: Ngram[][]; rarity: Rarity[] }> {
  const countFrom = async (minCount: number): Promise<CountLevel[]> => {
    const options = { order: LISTED.length, minCounts: [minCount], sources, sentenceMarks: false };
    return (await corpus.count(stream, options)).levels;
  };
  const floor = words > MOST_WORDS_FOR_SINGLES ? 2 : 1;
  const guess = Math.max(floor, Math.ceil(words / WORDS_PER_OCCURRENCE));
  let levels = await countFrom(guess);

  // The frequencies are exact whatever was kept, so they tell whether a list came out short.
  const fillsLists = (minCount: number): boolean =>
    levels.every(
      (level, n) => seenAtLeast(level, minCount) >= Math.min(LISTED[n], seenAtLeast(level, floor)),
    );
  let needed = guess;
  while (!fillsLists(needed)) needed--;
  if (needed < guess) levels = await countFrom(needed);

  return {
    top: levels.map(({ counts }, depth) =>
      largest(counts, LISTED[depth]).map((index) => ({
        text: pathTo(levels, depth, index)
          .map((id) => texts[id])
          .join(" "),
        count: counts[index],
      })),
    ),
    rarity: levels.map((level) => ({
      distinct: seenAtLeast(level, 1),
      surviving: MIN_COUNTS.map((minCount) => ({ minCount, ngrams: seenAtLeast(level, minCount) })),
    })),
  };
}

function seenAtLeast({ frequencies }: CountLevel, minCount: number): number {
  return frequencies.subarray(minCount).reduce((sum, ngrams) => sum + ngrams, 0);
}

/** The indexes of the largest counts above 0. Ties keep the trie's order, which puts commoner words first. */
function largest(counts: Uint32Array, wanted: number): number[] {
  const best: number[] = [];
  for (let index = 0, bar = 0; index < counts.length; index++) {
    if (counts[index] <= bar) continue;
    best.splice(1 + best.findLastIndex((other) => counts[other] >= counts[index]), 0, index);
    if (best.length > wanted) best.pop();
    if (best.length === wanted) bar = counts[best[wanted - 1]];
  }
  return best;
}

/** The words of an n-gram, found by walking up from its last. */
function pathTo(levels: CountLevel[], depth: number, index: number): number[] {
  const word = levels[depth].words[index];
  if (depth === 0) return [word];
  const { childOffsets } = levels[depth - 1];
  let parent = 0;
  for (let end = childOffsets.length - 1; end - parent > 1; ) {
    const middle = (parent + end) >>> 1;
    if (childOffsets[middle] <= index) parent = middle;
    else end = middle;
  }
  return [...pathTo(levels, depth - 1, parent), word];
}
