import { expect, test } from "vitest";
import { GROUPS } from "./results.ts";
import { variantsOf } from "./variants.ts";

const changes = (group, options = {}, sources = ["a", "b"]) =>
  Object.fromEntries(variantsOf(group, options, sources).map(({ label, change }) => [label, change]));

test.each(GROUPS)("the %s group holds the baseline once, whatever its options", (group) => {
  for (const options of [{}, { method: "katz", order: 3, maxSize: 3e5, dedupe: true, sample: 0.5 }]) {
    expect(variantsOf(group, options, ["a", "b"]).filter(({ change }) => !change)).toHaveLength(1);
  }
});

test("sizes rise, with the baseline's own in its place", () => {
  expect(Object.keys(changes("sizes", { maxSize: 1.5e6 })).slice(0, 3)).toEqual(["1 MB", "1.5 MB", "2 MB"]);
  expect(Object.entries(changes("sizes", { maxSize: Infinity })).at(-1)).toEqual(["no limit", null]);
});

test("each cleaning switch is tried the other way", () => {
  expect(changes("cleaning")).toMatchObject({
    "punctuation dropped": { keepPunctuation: false },
    "stop words removed": { removeStopWords: true },
  });
  expect(changes("cleaning", { keepPunctuation: false })["punctuation kept"]).toEqual({
    keepPunctuation: true,
  });
});

test("samples are shares of the baseline's own", () => {
  expect(changes("samples", { sample: 0.2 })["25% of lines"]).toEqual({ sample: 0.05 });
  expect(changes("samples", { sampleLines: 1000 })["25% of lines"]).toEqual({ sampleLines: 250 });
});

test("minimum counts are fitted to each order", () => {
  const orders = changes("orders", { order: 3, minCount: [1, 2, 3] });
  expect(orders["order 2"].minCount).toEqual([1, 2]);
  expect(orders["order 4"].minCount).toEqual([1, 2, 3, 3]);
});

test("a lone source is not compared with itself", () => {
  expect(Object.keys(changes("sources", {}, ["a"]))).toEqual(["all sources"]);
});
