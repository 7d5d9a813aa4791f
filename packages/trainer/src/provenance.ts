import { createRequire } from "node:module";
import { basename } from "node:path";
import type { Corpus } from "@foreword/corpus";
import type { Provenance } from "@foreword/model-format";
import type { TrainOptions } from "./options.ts";

const manifest: { version: string } = createRequire(import.meta.url)("../package.json");

/** The options that shape a model. Threads, memory and encoding do not, and must not change its bytes. */
const RECORDED: (keyof TrainOptions)[] = [
  "method",
  "order",
  "maxSize",
  "minCount",
  "bits",
  "vocabularySize",
  "minWordCount",
  "coverage",
  "dictionary",
  "weights",
  "sample",
  "sampleLines",
  "seed",
  "dedupe",
  "holdout",
  "joinLines",
  "profanity",
  "expandContractions",
  "spellOut",
  "keepPunctuation",
  "keepNumbers",
  "removeStopWords",
  "removeForeign",
];

export function describeTraining(corpus: Corpus, tokens: number, options: TrainOptions): Provenance {
  const given = RECORDED.filter((name) => options[name] !== undefined);
  return {
    trainer: `foreword ${manifest.version}`,
    sources: corpus.sources.map(({ name, selectedLines }) => ({
      name,
      lines: selectedLines,
    })),
    tokens,
    options: Object.fromEntries(given.map((name) => [name, describeValue(options[name])])),
  };
}

function describeValue(value: unknown): string {
  // A model is shared, and the folders of the machine that trained it should not travel with it.
  if (typeof value === "string") return basename(value);
  if (value === Infinity) return "none";
  if (typeof value !== "object" || value === null || Array.isArray(value)) return String(value);
  return Object.entries(value)
    .map(([name, weight]) => `${name}=${weight}`)
    .join(",");
}
