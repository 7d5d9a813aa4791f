import { readModel, unpackTrie } from "@foreword/model-format";
import { fileWith, speeches } from "@foreword/testing";
import { expect, test } from "vitest";
import { packModel, train } from "./index.ts";

test.each([10_000, 40_000, 300_000])("fills a limit of %d bytes without passing it", async (maxSize) => {
  const { bytes, info } = await train([fileWith(speeches(1985, 2000))], { maxSize });
  expect(bytes.length).toBeLessThanOrEqual(maxSize);
  expect(bytes.length).toBeGreaterThan(0.9 * maxSize);
  expect(info.levels[2].ngrams).toBeGreaterThan(0);
});

test("refuses a size that nothing fits", async () => {
  await expect(train([fileWith("owls hunt mice")], { maxSize: 100 })).rejects.toThrow(/Raise --max-size/);
});

test("gives the same bytes on any threads and under any memory cap", async () => {
  const path = fileWith(speeches(1790, 2020));
  const options = { maxSize: 500_000, minCount: [2] };
  const roomy = await train([path], { ...options, threads: 3, memory: 4e9 });
  const tight = await train([path], { ...options, threads: 1, memory: 200e6 });
  expect(Buffer.compare(roomy.bytes, tight.bytes)).toBe(0);
});

test("refuses to pass the memory cap, and names the remedy", async () => {
  const training = train([fileWith(speeches(1790, 2020))], { minCount: [1], memory: 200e6 });
  await expect(training).rejects.toThrow(/will not fit in 200MB. Raise --memory, or raise --min-count/);
});

test("counts the cost of the model's own options against the memory cap", async () => {
  const path = fileWith(speeches(1790, 2020));
  const options = { minCount: [1, 1, 2], memory: 200e6 };
  const { bytes } = await train([path], { ...options, maxSize: 500_000 });
  expect(bytes.length).toBeLessThanOrEqual(500_000);
  await expect(train([path], { ...options, maxSize: Infinity, bits: 32 })).rejects.toThrow(/will not fit/);
});

test("a model unpacks to what was packed, and more bits lose less", async () => {
  const { bytes } = await train([fileWith(speeches(1999, 2000))], { bits: 32, maxSize: Infinity });
  const { info, vocabulary, trie } = readModel(bytes);
  const spellings = Array.from({ length: vocabulary.size }, (_, id) => vocabulary.spelling(id));
  const levels = unpackTrie(trie);
  const repack = (bits) => packModel({ ...info, vocabulary: spellings, levels }, bits);
  expect(Buffer.compare(repack(32), bytes)).toBe(0);

  const meanError = (bits) => {
    const { logProbabilities } = unpackTrie(readModel(repack(bits)).trie)[2];
    const errors = logProbabilities.map((log, index) => Math.abs(log - levels[2].logProbabilities[index]));
    return errors.reduce((a, b) => a + b) / errors.length;
  };
  expect(meanError(6)).toBeLessThan(0.02);
  expect(meanError(10)).toBeLessThan(meanError(6) / 8);
});
