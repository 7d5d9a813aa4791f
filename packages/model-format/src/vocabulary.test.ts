import { foldKey } from "@foreword/text";
import fc from "fast-check";
import { expect, test } from "vitest";
import { UNKNOWN_ID, Vocabulary } from "./vocabulary.ts";
import { orderVocabulary, packVocabulary } from "./vocabulary-writer.ts";

const letter = fc.constantFrom(..."aabbAéёЁßＡ𝒶", "'s", "한한한한");
const word = fc.string({ unit: letter, minLength: 1, maxLength: 6 }).filter((text) => !text.startsWith("'"));
const words = fc.uniqueArray(word, { selector: (text) => text.toLowerCase(), maxLength: 120, size: "max" });

function build(spellings) {
  const ordered = orderVocabulary([",", ...spellings]);
  return { ordered, vocabulary: new Vocabulary(packVocabulary(ordered)) };
}

test("ids and spellings are each other's inverse", () => {
  fc.assert(
    fc.property(words, (spellings) => {
      const { ordered, vocabulary } = build(spellings);
      expect(ordered.map((_, id) => vocabulary.spelling(id))).toEqual(ordered);
      expect(ordered.map((token) => vocabulary.idOf(token.toLowerCase()))).toEqual([...ordered.keys()]);
      expect(vocabulary.idOf("zebra")).toBe(UNKNOWN_ID);
    }),
  );
});

test("a prefix's range holds just the words that a filter finds", () => {
  fc.assert(
    fc.property(words, fc.string({ unit: letter, minLength: 1, maxLength: 2 }), (spellings, typed) => {
      const key = foldKey(typed).slice(0, 20);
      const { ordered, vocabulary } = build(spellings);
      const { first, end } = vocabulary.withPrefix(key);
      expect(vocabulary.hasPrefix(key)).toBe(end > first);
      expect(ordered.slice(first, end)).toEqual(
        ordered.slice(3).filter((text) => foldKey(text).startsWith(key)),
      );
    }),
  );
});
