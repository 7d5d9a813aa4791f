import fc from "fast-check";
import { expect, test } from "vitest";
import { describeRanks, lookupList } from "./ranks.ts";

test("each coverage figure is the fewest words that reach it", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1, maxLength: 60 }), (values) => {
      const counts = values.toSorted((a, b) => b - a);
      const covered = (words) => counts.slice(0, words).reduce((sum, count) => sum + count, 0);
      const { wordsForCoverage, ranks } = describeRanks(Uint32Array.from(counts));
      const fewest = (percent) =>
        [0, ...counts].findIndex((_, words) => 100 * covered(words) >= percent * covered(counts.length));
      expect(wordsForCoverage).toEqual(Array.from({ length: 101 }, (_, percent) => fewest(percent)));
      expect(ranks).toEqual(
        ranks.map(({ rank }) => ({ rank, count: counts[rank - 1], covered: covered(rank) })),
      );
      expect(ranks.at(-1).rank).toBe(counts.length);
    }),
  );
});

test.each([0.8, 1, 1.3])("the fit recovers an exponent of %d", (exponent) => {
  const counts = Uint32Array.from({ length: 20_000 }, (_, index) => 1e9 / (index + 1) ** exponent);
  const { zipf } = describeRanks(counts);
  expect(zipf).toMatchObject({ exponent, lastRank: 10_000 });
  expect(zipf.scale / 1e9).toBeCloseTo(1);
});

test("no line is fitted to a few words, or to a flat shelf", () => {
  expect(describeRanks(Uint32Array.of(3, 2, 1, 1, 1, 1)).zipf).toBeNull();
  expect(describeRanks(new Uint32Array(50).fill(7)).zipf).toBeNull();
});

test("the look-up list groups ties and stops at its size in bytes", () => {
  const terms = { ids: Uint32Array.of(1, 2, 3), counts: Uint32Array.of(5, 5, 2) };
  const texts = ["", "a", "é", "c"];
  expect(lookupList(terms, texts, 19)).toEqual([
    [5, "a é"],
    [2, "c"],
  ]);
  expect(lookupList(terms, texts, 18)).toEqual([[5, "a é"]]);
  expect(lookupList(terms, texts, 0)).toEqual([[5, "a"]]);
});
