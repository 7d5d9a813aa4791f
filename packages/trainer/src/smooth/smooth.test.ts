import { ContextChain, readModel } from "@foreword/model-format";
import { fileWith, folderWith, speeches } from "@foreword/testing";
import { describe, expect, test } from "vitest";
import { train } from "../train.ts";

/** p(word | context) from a trained file, where "</s>" also starts a sentence. */
async function estimator(path, options) {
  const model = readModel((await train([path], { bits: 32, maxSize: Infinity, ...options })).bytes);
  const { vocabulary, trie } = model;
  const chain = new ContextChain(trie);
  const backOff = (id) => chain.probabilityAt(chain.find(id));
  const moveTo = (context) =>
    chain.moveTo(
      context
        .split(" ")
        .filter(Boolean)
        .map((token) => vocabulary.idOf(token)),
    );
  return {
    model,
    p(word, context = "") {
      moveTo(context);
      return backOff(vocabulary.idOf(word));
    },
    sum(context) {
      moveTo(context);
      return Array.from({ length: vocabulary.size }, (_, id) => backOff(id)).reduce((a, b) => a + b);
    },
  };
}

// Bigrams: <s> a 3, <s> c 1, a b 2, a c 1, c b 1, b </s> 3, c </s> 1. Five ids: </s> <unk> a b c.
const TINY = "a b\na b\na c\nc b\n";

describe("against figures worked out from the formulas", () => {
  test("Kneser-Ney", async () => {
    const { p } = await estimator(fileWith(TINY), { order: 2 });
    // Continuation counts are a 1, b 2, c 2, </s> 2, with the fallback discounts 0.5 and 1: 3.5 of 7 is left.
    expect(p("b")).toBeCloseTo((2 - 1) / 7 + 0.5 / 5, 6);
    expect(p("<unk>")).toBeCloseTo(0.5 / 5, 6);
    // Bigrams have n1 4, n2 1, n3 2, so D2 = 2 - 3 (2/3) 2 is negative, and they fall back too.
    expect(p("b", "a")).toBeCloseTo((2 - 1) / 3 + (1.5 / 3) * p("b"), 6);
    expect(p("a", "a")).toBeCloseTo((1.5 / 3) * (0.5 / 7 + 0.1), 6);
  });

  test("Kneser-Ney hands a pruned n-gram's count to its suffix, and its mass to the backoff weight", async () => {
    const { p } = await estimator(fileWith(TINY), { order: 2, minCount: [1, 3] });
    // Only "<s> a" and "b </s>" are kept, so the counts are a 1, b 3, c 2, </s> 2, and the discounts 0.2, 1.7, 3.
    expect(p("c")).toBeCloseTo((2 - 1.7) / 8 + 6.6 / 8 / 5, 6);
    expect(p("a", "</s>")).toBeCloseTo((3 - 1.5) / 4 + ((1.5 + 1) / 4) * p("a"), 6);
  });

  test("stupid backoff", async () => {
    const { p } = await estimator(fileWith(TINY), { order: 3, method: "stupid-backoff" });
    expect(p("c", "</s> a")).toBeCloseTo(1 / 3, 6);
    expect(p("b", "a c")).toBeCloseTo((0.4 * 1) / 2, 6);
    expect(p("a", "a c")).toBeCloseTo((0.4 * 0.4 * 3) / 12, 6);
  });

  test("longest match puts a rare word of a long context before a common word of a short one", async () => {
    const text = `${"x a b\n".repeat(999)}x a c\n${"a d\n".repeat(5000)}`;
    const { p } = await estimator(fileWith(text), { method: "longest-match" });
    expect(p("c", "x a")).toBeCloseTo(1 / 1000, 6);
    expect(p("d", "x a")).toBeLessThan(p("c", "x a"));
  });

  test("source weights scale counts", async () => {
    const folder = folderWith({ "one.txt": "a b\n", "two.txt": "a c\na c\n" });
    const { p } = await estimator(folder, { method: "stupid-backoff", weights: { one: 6 } });
    expect(p("b", "a")).toBeCloseTo(6 / 8, 6);
  });
});

describe("against the papers' formulas, on real text", () => {
  const TEXT = speeches(1996, 2000);

  function bigramsOf({ tokenizer }) {
    const counts = new Map();
    for (const tokens of tokenizer.sentences(TEXT)) {
      [...tokens, "</s>"].forEach((word, at) => {
        const key = `${tokens[at - 1] ?? "</s>"} ${word}`;
        counts.set(key, (counts.get(key) ?? 0) + 1);
      });
    }
    return [...counts].map(([key, count]) => ({
      context: key.split(" ")[0],
      word: key.split(" ")[1],
      count,
    }));
  }
  const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const countsOfCounts = (counts) => (r) => counts.filter((count) => count === r).length;

  test("modified Kneser-Ney", async () => {
    const { p, model } = await estimator(fileWith(TEXT), { order: 2 });
    const bigrams = bigramsOf(model);
    const discounter = (counts) => {
      const n = countsOfCounts(counts);
      const y = n(1) / (n(1) + 2 * n(2));
      const discounts = [1 - (2 * y * n(2)) / n(1), 2 - (3 * y * n(3)) / n(2), 3 - (4 * y * n(4)) / n(3)];
      return (count) => discounts[Math.min(count, 3) - 1];
    };
    const interpolate = (count, all, discount, below) =>
      (count - discount(count) + total(all.map(discount)) * below) / total(all);
    const predecessors = new Map();
    for (const { word } of bigrams) predecessors.set(word, (predecessors.get(word) ?? 0) + 1);
    const continuations = [...predecessors.values()];
    const afterThe = bigrams.filter(({ context }) => context === "the");
    const [low, high] = [discounter(continuations), discounter(bigrams.map(({ count }) => count))];
    for (const { word, count } of afterThe.slice(0, 40)) {
      const unigram = interpolate(predecessors.get(word), continuations, low, 1 / model.vocabulary.size);
      const expected = interpolate(
        count,
        afterThe.map((bigram) => bigram.count),
        high,
        unigram,
      );
      expect(p(word, "the") / expected).toBeCloseTo(1, 5);
    }
  });

  test("Katz", async () => {
    const { p, model } = await estimator(fileWith(TEXT), { order: 2, method: "katz" });
    const bigrams = bigramsOf(model);
    const n = countsOfCounts(bigrams.map(({ count }) => count));
    const common = (6 * n(6)) / n(1);
    const ratio = (r) => (r > 5 ? 1 : (((r + 1) * n(r + 1)) / n(r) / r - common) / (1 - common));
    const afterWe = bigrams.filter(({ context }) => context === "we");
    const listed = afterWe.map(
      ({ count }) => (ratio(count) * count) / total(afterWe.map((bigram) => bigram.count)),
    );
    for (const [index, { word }] of afterWe.entries())
      expect(p(word, "we") / listed[index]).toBeCloseTo(1, 5);
    const alpha = (1 - total(listed)) / (1 - total(afterWe.map(({ word }) => p(word))));
    expect(p("budget", "we") / (alpha * p("budget"))).toBeCloseTo(1, 4);
  });
});

describe.each(["kneser-ney", "katz"])("%s sums to 1 in every context", (method) => {
  const sample = speeches(2000, 2000).slice(0, 6000);
  test.each([
    ["pruned to a size", { "a.txt": sample }, { maxSize: 12_000, vocabularySize: 200, profanity: false }],
    [
      "pruned by count, with weights",
      { "a.txt": sample, "b.txt": sample.slice(0, 2000) },
      { minCount: [1, 2], weights: { "b.txt": 0.3 } },
    ],
    ["of three words", { "a.txt": "owls hunt mice\n" }, {}],
    ["of one line repeated", { "a.txt": "owls hunt mice\n".repeat(1000) }, {}],
  ])("%s", async (_, files, options) => {
    const { sum, model } = await estimator(folderWith(files), { method, ...options });
    for (const tokens of model.tokenizer.sentences(files["a.txt"].slice(0, 6000))) {
      const marked = ["</s>", ...tokens];
      for (let end = 0; end <= marked.length; end++) {
        for (let start = Math.max(0, end - 4); start <= end; start++) {
          expect(sum(marked.slice(start, end).join(" "))).toBeCloseTo(1, 4);
        }
      }
    }
  });
});
