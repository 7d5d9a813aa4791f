import { basename } from "node:path";
import type { Corpus } from "../corpus.ts";
import { CorpusError } from "../errors.ts";
import { type CorpusOptions, readCorpus } from "../read.ts";
import { distinctiveWords, overlapOf } from "./contrast.ts";
import { LineSurveyor } from "./lines.ts";
import { describeNgrams } from "./ngrams.ts";
import { describeRanks, lookupList } from "./ranks.ts";
import type { Detail, Report } from "./report.ts";
import { type CleaningPlan, planCleaning } from "./rules.ts";
import { summarise } from "./summary.ts";
import { chooseTerms, type Terms } from "./terms.ts";
import { surveyWords, type WordSurvey } from "./words.ts";

export interface DescribeOptions extends CorpusOptions {
  /** Count words by their stems. */
  stem?: boolean;
  /**
   * A cap on the report as compact JSON, in bytes: by default 1 MB, and 1 kB more for each file.
   * It limits the files that get a `detail` and the length of the look-up lists, never the table of files.
   */
  reportSize?: number;
}

/** Of the room under the cap, this much may go to the files' details. The look-up lists take the rest. */
const DETAILS_SHARE = 0.6;

type Describer = (survey: WordSurvey, source?: number) => Promise<Detail>;

const jsonBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

export async function describeCorpus(inputs: string[], options: DescribeOptions = {}): Promise<Report> {
  const plan = await planCleaning(options);
  const lines = new LineSurveyor();
  const corpus = await readCorpus(inputs, {
    ...options,
    profanity: false,
    removeForeign: false,
    keepNumbers: true,
    onBlock: (block) => {
      lines.add(block);
      options.onBlock?.(block);
    },
    // The report counts many times, and tells of its own progress.
    onProgress: (progress) => progress.stage === "Reading" && options.onProgress?.(progress),
  });
  try {
    return await describe(corpus, lines, plan, options);
  } finally {
    corpus.close();
  }
}

async function describe(
  corpus: Corpus,
  lines: LineSurveyor,
  { rules, settings, unchecked }: CleaningPlan,
  options: DescribeOptions,
): Promise<Report> {
  const { reportSize = 1e6 + 1e3 * (corpus.sources.length + corpus.skipped.length) } = options;
  const terms = chooseTerms(corpus.lexicon, rules);
  if (terms.texts.length === 1)
    throw new CorpusError("Cleaning removed every word. Check the cleaning options.");
  const sources = corpus.sources.map((source, index) => ({ source, lines: lines.surveyOf(index) }));
  const { files, total } = await surveyWords(
    corpus,
    terms,
    sources.map(({ lines }) => lines.unfinished),
  );
  const largestFirst = [...files.keys()]
    .filter((file) => files[file].words > 0)
    .sort((a, b) => files[b].words - files[a].words);
  const detailed = files.length > 1 ? largestFirst : [];

  const work = total.words * (files.length > 1 ? 2 : 1);
  let done = 0;
  const advance = (words: number): void => {
    done += words;
    options.onProgress?.({ stage: "Counting", done, total: work });
  };
  advance(0);
  const detailOf = await describer(corpus, terms, rules.stopWords.length > 0, advance);

  const report: Report = {
    version: 1,
    settings,
    files: sources.map((part, file) => summarise(part.source.name, [part], files[file], unchecked)),
    total: { ...summarise("All files", sources, total, unchecked), detail: await detailOf(total) },
    overlap: overlapOf(files, largestFirst, terms.texts.length),
    // A report may be published, so it names no folder of this machine.
    skipped: corpus.skipped.map(({ name, reason }) => ({ name: basename(name), reason })),
  };

  const lookups = [{ detail: report.total.detail, survey: total }];
  let room = DETAILS_SHARE * (reportSize - jsonBytes(report));
  for (const file of detailed) {
    const survey = files[file];
    const extra = {
      detail: await detailOf(survey, file),
      distinctive: distinctiveWords(survey, total, terms.texts),
    };
    room -= jsonBytes(extra);
    if (room < 0) break;
    Object.assign(report.files[file], extra);
    lookups.push({ detail: extra.detail, survey });
  }
  advance(work - done);

  // The files' lists share half of what is left. The whole corpus's list takes all that they do not use.
  const each = (reportSize - jsonBytes(report)) / 2 / (lookups.length - 1);
  for (const { detail, survey } of lookups.slice(1))
    detail.lookup = lookupList(survey.terms, terms.texts, each);
  report.total.detail.lookup = lookupList(total.terms, terms.texts, reportSize - jsonBytes(report));
  return report;
}

/** Encodes the corpus once with its stop words and once without, for any number of details. */
async function describer(
  corpus: Corpus,
  { texts, ids, idsWithoutStopWords }: Terms,
  hasStopWords: boolean,
  onCounted: (words: number) => void,
): Promise<Describer> {
  const whole = await corpus.encode(ids, texts.length);
  const content = hasStopWords && (await corpus.encode(idsWithoutStopWords, texts.length));
  return async ({ words, terms }, source) => {
    const scope = { texts, words, sources: source === undefined ? undefined : [source] };
    const { top, rarity } = await describeNgrams(corpus, { ...scope, stream: whole });
    onCounted(words / 2);
    const topWithoutStopWords = content
      ? (await describeNgrams(corpus, { ...scope, stream: content })).top
      : null;
    onCounted(words / 2);
    return { top, topWithoutStopWords, rarity, ...describeRanks(terms.counts), lookup: [] };
  };
}
