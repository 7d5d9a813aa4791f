import { readFileSync } from "node:fs";
import type { Bench } from "./bench.ts";
import { rankWords } from "./dialects.ts";
import { queryKenlm } from "./peers.ts";
import { foreword } from "./run.ts";

const MIN_LOOKUPS = 4_000_000;
const SCANNED_WORDS = 65_000;
const SCANS = 40;

/**
 * Seconds for KenLM to score one word, and to find the next word in the only way it can: by scoring every word.
 * Its `query` program cannot time a part of its work, so each figure is the difference between two runs.
 */
export function kenlmQueryTimes(bench: Bench, model: string): { lookup: number; scan: number } {
  const text = foreword(["tokenize", bench.settings.inputs.heldOut]).output;
  const words = text.split(/\s+/).length - 1;
  const repeats = Math.ceil(MIN_LOOKUPS / words);
  const lookup = (queryKenlm(model, text.repeat(repeats)) - queryKenlm(model, "")) / (repeats * words);

  const vocabulary = rankWords(readFileSync(bench.tokens("10 MB").path, "utf8"), SCANNED_WORDS);
  const contexts = text.match(/^(?:\S+ ){4}/gm)?.slice(0, SCANS) ?? [];
  const scans = (ending: (word: string) => string): number =>
    queryKenlm(
      model,
      contexts.map((context) => vocabulary.map((word) => `${context}${ending(word)}\n`).join("")).join(""),
    );
  const perWord = (scans((word) => word) - scans(() => "")) / (contexts.length * vocabulary.length);
  return { lookup, scan: perWord * SCANNED_WORDS };
}
