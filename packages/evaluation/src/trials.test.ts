import { speeches } from "@foreword/testing";
import { isWord, PLAIN_SETTINGS, Tokenizer } from "@foreword/text";
import { describe, expect, test } from "vitest";
import { courseTrials, wordTrials } from "./trials.ts";

const asked = (trialsOf, line) => trialsOf(line).map(({ start, target }) => [line.slice(0, start), target]);
const written = (line) => wordTrials(line).map(({ start, end }) => line.slice(start, end));

describe("course trials", () => {
  test("ask for the text before each separator, given the raw line before it", () => {
    expect(asked(courseTrials, "A well-known  Owl hunts")).toEqual([
      ["", "a"],
      ["A ", "well"],
      ["A well-", "known"],
      ["A well-known  ", "owl"],
    ]);
  });

  test("keep handles, tags, digits and either apostrophe inside a target", () => {
    const targets = courseTrials("@an_owl can’t #hunt 4ever, can't é.").map(({ target }) => target);
    expect(targets).toEqual(["@an_owl", "can’t", "#hunt", "4ever", "can't", "é"]);
  });

  test("give a leading separator an empty target", () => {
    expect(asked(courseTrials, " owls ")).toEqual([
      ["", ""],
      [" ", "owls"],
    ]);
  });

  test.each(["", "owls"])("give the line %j one trial that cannot be won", (line) => {
    expect(asked(courseTrials, line)).toEqual([["", null]]);
  });
});

describe("word trials", () => {
  test("ask for every word, the last one too, and for nothing else", () => {
    expect(written("@owl: 40 well-fed (owls) see http://example.org/owls, #owls again")).toEqual([
      "well",
      "fed",
      "owls",
      "see",
      "again",
    ]);
  });

  test("find words however they were written", () => {
    const words = ["Can’t", "don\u0092t", "cafe\u0301", "U.S.", "U.K", "soft\u00adly"];
    expect(written(words.join(" "))).toEqual(words);
    expect(wordTrials(words.join(" ")).map(({ target }) => target)).toEqual([
      "can't",
      "don't",
      "café",
      "u.s.",
      "u.k.",
      "softly",
    ]);
  });

  test("miss none of the tokenizer's words in real text", () => {
    const text = speeches(1995, 1996);
    const targets = text.split("\n").flatMap((line) => wordTrials(line).map(({ target }) => target));
    expect(targets).toEqual(new Tokenizer(PLAIN_SETTINGS).sentences(text).flat().filter(isWord));
  });
});
