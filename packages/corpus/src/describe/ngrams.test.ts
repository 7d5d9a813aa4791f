import { fileWith, speeches } from "@foreword/testing";
import { expect, onTestFinished, test } from "vitest";
import { readCorpus } from "../read.ts";
import { describeNgrams } from "./ngrams.ts";

test("a first minimum count that leaves the lists short is lowered until they are full", async () => {
  const corpus = await readCorpus([fileWith(speeches(1990, 2000))]);
  onTestFinished(() => corpus.close());
  const texts = corpus.lexicon.tokens;
  const stream = await corpus.encode(Uint32Array.from(texts.keys()), texts.length);
  const asSmall = await describeNgrams(corpus, { stream, texts, words: 1e5 });
  expect(asSmall.top[4]).toHaveLength(30);
  expect(await describeNgrams(corpus, { stream, texts, words: 1e9 })).toEqual(asSmall);
});
