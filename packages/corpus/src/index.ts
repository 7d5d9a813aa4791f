export type { Corpus } from "./corpus.ts";
export type { CountLevel, NgramCounts } from "./count/levels.ts";
export { describeCorpus } from "./describe/describe.ts";
export type * from "./describe/report.ts";
export { COURSE_URL } from "./download/course.ts";
export { downloadCorpus } from "./download/download.ts";
export { CorpusError } from "./errors.ts";
export type { SelectionOptions } from "./input/index.ts";
export {
  type FoundSources,
  findSources,
  readBlocks,
  readLines,
  type Source,
  type SourceSummary,
} from "./input/index.ts";
export type { CleaningOptions } from "./locales/index.ts";
export { tokenizerSettings } from "./locales/index.ts";
export { type CorpusOptions, readCorpus } from "./read.ts";
export type { Progress } from "./resources.ts";
export { readSegment, type Segment, type TokenStream } from "./token-stream.ts";
export type { Lexicon } from "./tokenize/lexicon.ts";
export { chooseVocabulary, type VocabularyOptions } from "./vocabulary.ts";
