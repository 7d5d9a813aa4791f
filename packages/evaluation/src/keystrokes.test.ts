import { wordInProgress } from "@foreword/text";
import { expect, test } from "vitest";
import { countKeystrokes } from "./keystrokes.ts";
import { wordTrials } from "./trials.ts";

/** Offers the first words of a list that fit what has been typed. */
const listing = (words) => ({
  suggest: (text, { k }) =>
    words
      .filter((word) => word.startsWith(wordInProgress(text).toLowerCase()))
      .slice(0, k)
      .map((word) => ({ word })),
});
const count = (line, words) => countKeystrokes(listing(words), line, wordTrials(line));

test("one key types a shown word and its space", () => {
  expect(count("owls hunt", ["owls", "hunt"])).toEqual({ all: 9, inWords: 9, saved: 7 });
});

test("a word in fourth place is typed until it is among the three shown", () => {
  expect(count("hunting ", ["hat", "hen", "hug", "hunting"]).saved).toBe("hunting ".length - "hu".length - 1);
});

test("unknown words, numbers and punctuation are typed in full", () => {
  expect(count("Voles, 40 🦉", ["owls"])).toEqual({ all: 11, inWords: 5, saved: 0 });
});

test("the space goes by itself before closing punctuation, and costs a backspace before a hyphen", () => {
  expect(count("owls?", ["owls"]).saved).toBe(3);
  expect(count("owls-", ["owls"]).saved).toBe(2);
});

test("a suggestion that would cost more than typing is ignored", () => {
  expect(count("x-", ["x"]).saved).toBe(0);
});
