import { normalizeWord } from "@foreword/text";
import { countKeystrokes, type Suggester } from "./keystrokes.ts";
import type { Metric, Protocol } from "./results.ts";
import { courseTrials, type Trial, wordTrials } from "./trials.ts";

/** What an evaluation needs of a predictor. */
export interface Subject extends Suggester {
  info: { probabilistic: boolean };
  predict(text: string, options: { k: number }): { word: string }[];
  logProbabilities(line: string): { known: boolean; logProbability: number }[];
}

export interface MeasureOptions {
  protocol?: Protocol;
  /** `false` skips the typing simulation, which takes most of the time. */
  keystrokes?: boolean;
}

/** One line's contribution to each metric, all of which are ratios of totals. */
export type Shares = Partial<Record<Metric, [part: number, whole: number]>>;

export interface LineResult {
  trials: number;
  shares: Shares;
  latenciesMs: number[];
}

const RULES: Record<Protocol, { trialsOf(line: string): Trial[]; k: number; fold(word: string): string }> = {
  words: { trialsOf: wordTrials, k: 5, fold: normalizeWord },
  course: { trialsOf: courseTrials, k: 3, fold: (word) => word.toLowerCase() },
};

export function measureLine(subject: Subject, line: string, options: MeasureOptions): LineResult {
  const { protocol = "words", keystrokes = true } = options;
  const { trialsOf, k, fold } = RULES[protocol];
  const trials = trialsOf(line);
  const latenciesMs: number[] = [];
  const ranks: number[] = [];
  for (const { start, target } of trials) {
    const began = performance.now();
    const offered = subject.predict(line.slice(0, start), { k });
    latenciesMs.push(performance.now() - began);
    const place = offered.findIndex(({ word }) => fold(word) === target);
    if (place >= 0) ranks.push(place + 1);
  }

  const credit = (worth: (rank: number) => number): [number, number] => [
    ranks.reduce((sum, rank) => sum + worth(rank), 0),
    trials.length,
  ];
  const shares: Shares = {
    score: credit((rank) => Math.max(0, 4 - rank) / 3),
    top1: credit((rank) => Number(rank <= 1)),
    top3: credit((rank) => Number(rank <= 3)),
  };
  if (protocol === "words") {
    shares.top5 = credit((rank) => Number(rank <= 5));
    shares.mrr = credit((rank) => 1 / rank);
    Object.assign(shares, likelihoodShares(subject, line));
    if (keystrokes) {
      const { all, inWords, saved } = countKeystrokes(subject, line, trials);
      shares.keystrokeSavings = [saved, all];
      shares.wordKeystrokeSavings = [saved, inWords];
    }
  }
  return { trials: trials.length, shares, latenciesMs };
}

/** The perplexities are gathered as mean negative log10 probabilities. */
function likelihoodShares(subject: Subject, line: string): Shares {
  const tokens = subject.logProbabilities(line);
  const known = tokens.filter((token) => token.known);
  const oovRate: [number, number] = [tokens.length - known.length, tokens.length];
  if (!subject.info.probabilistic) return { oovRate };
  const surprise = (of: typeof tokens): [number, number] => [
    of.reduce((sum, token) => sum - token.logProbability, 0),
    of.length,
  ];
  return { oovRate, perplexity: surprise(tokens), perplexityWithoutOov: surprise(known) };
}
