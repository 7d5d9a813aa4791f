import { rounded } from "./distribution.ts";
import type { DistinctiveWord, Overlap } from "./report.ts";
import type { WordSurvey } from "./words.ts";

const DISTINCTIVE_WORDS = 15;
/** Added to both rates: this many per million, or the rate of a few occurrences if that is more. */
const DAMPING_PER_MILLION = 100;
const DAMPING_OCCURRENCES = 3;
const MOST_COMPARED = 12;

/** The words whose rate in a file most exceeds their rate in all the other files together. */
export function distinctiveWords(file: WordSurvey, total: WordSurvey, texts: string[]): DistinctiveWord[] {
  const otherWords = total.words - file.words;
  if (otherWords === 0) return [];
  const damping = Math.max(
    DAMPING_PER_MILLION,
    (1e6 * DAMPING_OCCURRENCES) / Math.min(file.words, otherWords),
  );
  const words: DistinctiveWord[] = [];
  file.terms.ids.forEach((id, rank) => {
    const count = file.terms.counts[rank];
    const perMillion = (1e6 * count) / file.words;
    // Ids are ranks in the whole corpus, from 1.
    const perMillionElsewhere = (1e6 * (total.terms.counts[id - 1] - count)) / otherWords;
    const keyness = (perMillion + damping) / (perMillionElsewhere + damping);
    if (keyness > 1) words.push({ word: texts[id], perMillion, perMillionElsewhere, keyness });
  });
  return words
    .sort((a, b) => b.keyness - a.keyness)
    .slice(0, DISTINCTIVE_WORDS)
    .map(({ word, perMillion, perMillionElsewhere, keyness }) => ({
      word,
      perMillion: rounded(perMillion),
      perMillionElsewhere: rounded(perMillionElsewhere),
      keyness: rounded(keyness),
    }));
}

/** `largestFirst` indexes the files that have words, and `size` is the number of term ids. */
export function overlapOf(surveys: WordSurvey[], largestFirst: number[], size: number): Overlap | null {
  const files = largestFirst.slice(0, MOST_COMPARED);
  if (files.length < 2) return null;
  // Each term gets a bit for every file that has it. Terms are then counted by their set of files.
  const sets = new Uint16Array(size);
  files.forEach((file, bit) => {
    for (const id of surveys[file].terms.ids) sets[id] |= 1 << bit;
  });
  const termsInSet = new Uint32Array(2 ** files.length);
  for (const set of sets) termsInSet[set]++;
  const inAllOf = (wanted: number): number =>
    termsInSet.reduce((sum, terms, set) => ((set & wanted) === wanted ? sum + terms : sum), 0);
  return {
    files,
    sharedWords: files.map((_, a) => files.map((_, b) => inAllOf((1 << a) | (1 << b)))),
    wordsInAll: termsInSet[termsInSet.length - 1],
  };
}
