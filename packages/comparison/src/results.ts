import type { Interval, ModelSummary, Scores } from "@foreword/evaluation";

export const GROUPS = ["methods", "orders", "sizes", "cleaning", "samples", "sources"] as const;
export type Group = (typeof GROUPS)[number];

export interface ComparisonRow extends Scores {
  group: Group;
  label: string;
  /** Whether this is the model that the others vary. Each group holds it once. */
  baseline: boolean;
  model: ModelSummary;
  trainSeconds: number;
  /** Points of score over the baseline. The 95% interval pairs the two models line by line. */
  difference: { score: number; interval: Interval | null };
  files: { name: string; score: number }[];
}

export interface Comparison {
  /** The fraction of lines that no variant was trained on. */
  holdout: number;
  /** The held-out lines that were scored, and their words. */
  lines: number;
  trials: number;
  sources: string[];
  rows: ComparisonRow[];
  /** Variants that this text or language does not allow, such as a sample too small to hold a word. */
  skipped: { label: string; reason: string }[];
}
