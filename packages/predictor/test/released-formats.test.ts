import { readFileSync } from "node:fs";
import { readModel, unpackTrie } from "@foreword/model-format";
import { expect, test } from "vitest";
import { loadPredictor, PersonalDictionary } from "../src/index.ts";
import { words } from "./models.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test("a model of format version 1 opens whole", async () => {
  const bytes = fixture("version-1.fwd");
  expect(unpackTrie(readModel(bytes).trie).map((level) => level.words.length)).toEqual([
    31, 58, 98, 145, 192,
  ]);
  const backoff = await loadPredictor(bytes, { neural: false, adapt: false });
  expect(backoff.predict("Owls hunt")[0]).toEqual({
    word: "mice",
    probability: expect.closeTo(0.5611, 3),
    order: 4,
  });
  expect(words([...backoff.suggest("cafe"), ...backoff.suggest("for na")])).toEqual(["café's", "NASA"]);
  const mixed = await loadPredictor(bytes, { adapt: false });
  expect(mixed.predict("Owls hunt")[0].probability).toBeCloseTo(0.5256, 2);
});

test("a personal dictionary of version 1 opens whole", () => {
  const saved = JSON.parse(fixture("version-1.dictionary.json").toString());
  const dictionary = PersonalDictionary.fromJSON(saved);
  expect(dictionary.entries().map(({ word, count }) => [word, count])).toEqual(
    expect.arrayContaining(saved.words),
  );
  expect(dictionary.followers("zorblat")).toEqual(new Map([["quux", 2]]));
});
