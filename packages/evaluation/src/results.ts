/** `words` asks for every word of a line; `course` follows the rules of the course's benchmark. */
export const PROTOCOLS = ["words", "course"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** Rates are in percent. `null` means that the protocol or the model does not define the figure. */
export interface Metrics {
  /** 3, 2 or 1 points for a hit in place 1, 2 or 3, as a share of the points on offer. */
  score: number;
  top1: number;
  top3: number;
  top5: number | null;
  /** Mean reciprocal rank, counting a word below place 5 as 0. */
  mrr: number | null;
  /** Over every character of the text. */
  keystrokeSavings: number | null;
  /** Over the words and the space after each, which is all that a suggestion can type. */
  wordKeystrokeSavings: number | null;
  oovRate: number | null;
  /** Per token, sentence ends included, with an unknown word scored as `<unk>`. */
  perplexity: number | null;
  perplexityWithoutOov: number | null;
}

export type Metric = keyof Metrics;
export type Interval = [low: number, high: number];

/** Of one next-word prediction from raw text. */
export interface Latency {
  meanMs: number;
  medianMs: number;
  p95Ms: number;
}

export interface Scores extends Metrics {
  lines: number;
  trials: number;
  /** 95% confidence intervals, absent where there are too few lines to give one. */
  intervals: Partial<Record<Metric, Interval>>;
  latency: Latency;
}

export interface ModelSummary {
  bytes: number;
  method: string;
  order: number;
  words: number;
  ngrams: number;
}

export interface TextScores extends Scores {
  protocol: Protocol;
  files: (Scores & { name: string })[];
}

export interface Evaluation extends TextScores {
  adapt: boolean;
  /** Whether a network took part in these figures. */
  neural: boolean;
  model: ModelSummary;
  /** The same model's backoff part alone. Present when `neural` is true. */
  withoutNetwork?: Evaluation;
}

export class EvaluationError extends Error {
  override name = "EvaluationError";
}
