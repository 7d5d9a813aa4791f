// The usual first attempt: natural's tokenizer and n-grams, counted in a Map of strings. Usage: natural.js <text>
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { NGrams } = require("natural/lib/natural/ngrams/index.js");
const { RegexpTokenizer } = require("natural/lib/natural/tokenizers/index.js");

const tokenizer = new RegexpTokenizer({ pattern: /[\p{L}\p{N}']+/gu, gaps: false });
const counts = new Map<string, number>();
for (const line of readFileSync(process.argv[2], "utf8").split("\n")) {
  const words: string[] = tokenizer.tokenize(line.toLowerCase()) ?? [];
  for (const ngram of [1, 2, 3].flatMap((order): string[][] => NGrams.ngrams(words, order))) {
    const key = ngram.join(" ");
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
}
console.log(counts.size);
