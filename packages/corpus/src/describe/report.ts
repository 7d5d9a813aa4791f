/** The figures of a corpus. Every one is exact, except the fitted Zipf line. */
export interface Report {
  version: 1;
  settings: ReportSettings;
  files: FileReport[];
  /** All files together. */
  total: Summary & { detail: Detail };
  /** Among the largest files. Null when fewer than two have words. */
  overlap: Overlap | null;
  skipped: { name: string; reason: string }[];
}

export interface ReportSettings {
  locale: string;
  stemmed: boolean;
  contractionsExpanded: boolean;
  stopWordsRemoved: boolean;
  /** What `outOfDictionary` and `foreignScript` were checked against. */
  dictionary: string | null;
  script: string | null;
  /** The findings that are left out of every other figure. */
  removed: (keyof Findings)[];
}

export interface FileReport extends Summary {
  /** Only among several files, for as many of the largest as the report has room for. */
  detail?: Detail;
  distinctive?: DistinctiveWord[];
}

/** `bytes`, `lines` and `controlBytes` are those of the file; the rest describes its selected lines. */
export interface Summary {
  name: string;
  bytes: number;
  lines: number;
  /** Neither blank nor left out by sampling or de-duplication. */
  selectedLines: number;
  sentences: number;
  /** Words that cleaning kept: no punctuation, numbers or links. */
  words: number;
  /** Runs of anything between spaces, tabs and control bytes, before cleaning. */
  spaceSeparatedWords: number;
  /** Unicode code points, without line ends or the blanks around a line. */
  characters: number;
  distinctWords: number;
  charactersPerWord: number;
  /** In characters. */
  longestLine: number;
  wordsPerLine: Distribution;
  cleaning: Findings;
}

export interface Distribution {
  min: number;
  q1: number;
  median: number;
  mean: number;
  q3: number;
  max: number;
  /** `histogram[i]` counts the values from `i * binWidth` up to the next bin. The last runs on to `max`. */
  histogram: number[];
  binWidth: number;
}

/** Occurrences of each kind. A word counts under its first kind only; null means not checked. */
export interface Findings {
  controlBytes: number;
  /** Lines equal to an earlier line: of the same file for a file, of any file for the total. */
  duplicateLines: number;
  profanity: number | null;
  numbers: number;
  foreignScript: number | null;
  outOfDictionary: number | null;
}

export interface Detail {
  /** The most frequent n-grams, for n = 1 to 5. */
  top: Ngram[][];
  /** Null when the locale has no stop words, or cleaning has removed them already. */
  topWithoutStopWords: Ngram[][] | null;
  /** Ranks evenly spaced on a log axis, with the occurrences of all words up to each. */
  ranks: RankPoint[];
  /** Null with too few words to fit a line. */
  zipf: ZipfFit | null;
  /** For n = 1 to 5. */
  rarity: Rarity[];
  /** `[p]` is how many distinct words it takes to cover p% of the text, for p = 0 to 100. */
  wordsForCoverage: number[];
  /** The most frequent words, as many as fit, from the highest count down. */
  lookup: CountGroup[];
}

export interface Ngram {
  text: string;
  count: number;
}

export interface RankPoint {
  rank: number;
  count: number;
  covered: number;
}

/** count ≈ scale / rank ** exponent, over ranks 1 to `lastRank`. */
export interface ZipfFit {
  exponent: number;
  scale: number;
  lastRank: number;
}

export interface Rarity {
  distinct: number;
  /** How many distinct n-grams were seen at least `minCount` times, from 1 up. */
  surviving: { minCount: number; ngrams: number }[];
}

/** A count, and the words that have it with a space between them. */
export type CountGroup = [count: number, words: string];

export interface DistinctiveWord {
  word: string;
  perMillion: number;
  perMillionElsewhere: number;
  /** The ratio of the two rates, damped so that rare words do not lead. */
  keyness: number;
}

export interface Overlap {
  /** Indexes into `files`. */
  files: number[];
  /** `[a][b]` is how many distinct words the two share. */
  sharedWords: number[][];
  wordsInAll: number;
}
