import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadPredictor } from "../src/index.ts";
import { words } from "./models.ts";

const bytes = readFileSync(new URL("../../model-en/model.fwd", import.meta.url));

describe.each([true, false])("the shipped model, with neural: %s", async (neural) => {
  const predictor = await loadPredictor(bytes, { neural });

  test.each([
    ["as soon as ", "possible"],
    ["Thanks for the fol", "follow"],
    ["tommor", "tomorrow"],
    ["recieve", "receive"],
    ["definately", "definitely"],
    ["teh", "the"],
    ["theyv", "they've"],
    ["jalapen", "jalapeño"],
    ["couldn’", "couldn’t"],
    ["We flew to new y", "York"],
    ["See you on mon", "Monday"],
    ["Zorblat came to see Zo", "Zorblat"],
  ])("%j offers %j", (text, word) => {
    expect(words(predictor.suggest(text))).toContain(word);
  });

  test("offers identity words, and no profanity", () => {
    for (const word of ["gay", "lesbian", "Jewish", "Muslim", "black", "breast"]) {
      expect(words(predictor.suggest(word))).toContain(word);
    }
    expect(words(predictor.suggest("what the fuc", { k: 50 })).join()).not.toMatch(/fuck/i);
  });
});
