import { expect, test } from "vitest";
import { predictorOf, words } from "../test/models.ts";
import { DictionaryError, MAX_DICTIONARY_WORDS, PersonalDictionary } from "./index.ts";

function learned(text) {
  const dictionary = new PersonalDictionary();
  dictionary.learn(text);
  return dictionary;
}

test("its words and pairs are suggested in a new text, until removed", async () => {
  const dictionary = learned("We met Zorblat Quux today. Ask Zorblat Quux.");
  const predictor = await predictorOf("Owls hunt mice.\n", {}, { dictionary });
  expect(words(predictor.suggest("zo"))).toEqual(["Zorblat"]);
  expect(predictor.predict("Call Zorblat")[0].word).toBe("Quux");
  expect(predictor.explain("Call Zorblat", "Quux").shares.dictionary).toBeGreaterThan(0.9);
  dictionary.remove("QUUX");
  expect(JSON.stringify([dictionary, predictor.predict("Call Zorblat", { k: 20 })])).not.toMatch(/quux/i);
});

test("learns no secret, number or address, and no pair across one", () => {
  const saved = learned(
    "use Plum7!kettle or 555-0100 or ann@example.org or https://example.org/plum now",
  ).toJSON();
  expect(saved.words).toEqual([
    ["use", 1],
    ["or", 3],
    ["now", 1],
  ]);
  expect(saved.pairs).toEqual([]);
});

test("learning in pieces gives what learning at once does", () => {
  const pieces = learned("Soup is ");
  pieces.learn("hot. We like ", "Soup is ");
  pieces.learn("soup", "Soup is hot. We like ");
  expect(pieces.toJSON()).toEqual(learned("Soup is hot. We like soup").toJSON());
  expect(pieces.entries()[0]).toEqual({ word: "soup", count: 2 });
});

test("saving, loading and merging lose nothing", () => {
  const dictionary = learned("See the U.S. well-known café, don’t you? See Ёлка");
  dictionary.add(["iPhone", "New York", "hunter2"]);
  const copy = PersonalDictionary.fromJSON(JSON.parse(JSON.stringify(dictionary)));
  expect(copy.toJSON()).toEqual(dictionary.toJSON());
  copy.merge(dictionary);
  expect(copy.entries()).toEqual(dictionary.entries().map(({ word, count }) => ({ word, count: 2 * count })));
});

test("when full it forgets rare words and keeps common ones", () => {
  const spell = (index) => `w${[...String(index)].map((digit) => "abcdefghij"[digit]).join("")}`;
  const dictionary = learned("keeper keeper");
  dictionary.add(Array.from({ length: MAX_DICTIONARY_WORDS + 10 }, (_, index) => spell(index)));
  expect(dictionary.size).toBeLessThanOrEqual(MAX_DICTIONARY_WORDS);
  expect(dictionary.entries()[0]).toEqual({ word: "keeper", count: 2 });
});

test.each([
  [null, /not a Foreword dictionary/],
  [{ format: "foreword-dictionary", version: 2 }, /newer/],
  [{ format: "foreword-dictionary", version: 1, words: [["owl", -1]], pairs: [] }, /damaged/],
  [{ format: "foreword-dictionary", version: 1, words: [["<b>", 1]], pairs: [] }, /damaged/],
])("refuses %j", (saved, message) => {
  expect(() => PersonalDictionary.fromJSON(saved)).toThrow(DictionaryError);
  expect(() => PersonalDictionary.fromJSON(saved)).toThrow(message);
});
