import type { TokenizerSettings } from "@foreword/text";

export const METHODS = ["kneser-ney", "katz", "stupid-backoff", "longest-match", "imported"] as const;
export type Method = (typeof METHODS)[number];

export function isProbabilistic(method: Method): boolean {
  return method !== "stupid-backoff" && method !== "longest-match";
}

export interface Provenance {
  /** The program and version that made the model. */
  trainer: string;
  sources: { name: string; lines: number }[];
  tokens: number;
  options: Record<string, string>;
}

export interface ModelInfo {
  formatVersion: number;
  bytes: number;
  method: Method;
  /** Whether its values are probabilities. If not, they only rank. */
  probabilistic: boolean;
  order: number;
  words: number;
  levels: { order: number; ngrams: number; bytes: number }[];
  vocabularyBytes: number;
  networkBytes: number;
  settings: TokenizerSettings;
  provenance: Provenance;
}
