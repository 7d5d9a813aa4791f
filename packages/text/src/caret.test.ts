import { expect, test } from "vitest";
import { wordInProgress, wordRemainder } from "./index.ts";

test.each([
  ["", ""],
  ["good mor", "mor"],
  ["good ", ""],
  ["good,", ""],
  ["I couldn’", "couldn’"],
  ["a 'quo", "quo"],
  ["well-kn", "kn"],
  ["die Grö", "Grö"],
  ["paid 40", ""],
  ["the 3r", ""],
  ["ask @jo", ""],
  ["see https://exa", ""],
  ["ask @jo abo", "abo"],
])("the word in progress in %j is %j", (text, word) => {
  expect(wordInProgress(text)).toBe(word);
});

test.each([
  ["bage shed", "bage"],
  ["n’t go", "n’t"],
  ["' he said", ""],
  [" shed", ""],
])("the remainder of the word in %j is %j", (text, word) => {
  expect(wordRemainder(text)).toBe(word);
});
