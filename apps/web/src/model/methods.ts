import type { ModelInfo } from "@foreword/predictor";

export const METHODS: Record<ModelInfo["method"], { name: string; idea: string }> = {
  "kneser-ney": {
    name: "Kneser-Ney",
    idea: "Long and short phrases are blended, and a word counts for more if it follows many different words.",
  },
  katz: {
    name: "Katz backoff",
    idea: "The longest phrase that knows a word is trusted, and a little is kept back for the shorter ones.",
  },
  "stupid-backoff": {
    name: "Stupid backoff",
    idea: "A word’s score is its share of the longest phrase that knows it, less a penalty for each word dropped.",
  },
  "longest-match": {
    name: "Longest match",
    idea: "Words that followed the longest known phrase always come first, the most frequent at the top.",
  },
  imported: { name: "Imported", idea: "The probabilities were read from an ARPA file." },
};

/** A method's name in prose. Any other label is returned as it is. */
export function methodName(label: string): string {
  return Object.entries(METHODS).find(([method]) => method === label)?.[1].name ?? label;
}
