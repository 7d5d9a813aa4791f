import { speeches } from "@foreword/testing";
import { expect, test } from "vitest";
import { dialect, rankWords } from "./dialects.ts";

const text = speeches(1990, 1993);
const ranked = rankWords(text.slice(0, 30_000));
const copies = Array.from({ length: 10 }, (_, number) => dialect(ranked, number)(text));

function distinct(texts, order) {
  const words = texts.join(" ").split(/\s+/);
  return new Set(words.map((_, at) => words.slice(at, at + order).join(" "))).size;
}

test("the first dialect is the text, and the others keep its lines and length", () => {
  expect(copies[0]).toBe(text);
  for (const copy of copies) {
    expect(copy.split("\n")).toHaveLength(text.split("\n").length);
    expect(copy.length / text.length).toBeCloseTo(1, 0.5);
  }
});

test("the tenth dialect still brings new n-grams, and later ones bring new words", () => {
  expect(distinct(copies, 3) - distinct(copies.slice(0, 9), 3)).toBeGreaterThan(0.8 * distinct([text], 3));
  expect(distinct(copies, 1)).toBeGreaterThan(2 * distinct([text], 1));
});
