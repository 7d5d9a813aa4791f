import fc from "fast-check";
import { expect, test } from "vitest";
import { foldKey, isWord, MAX_WORD_LENGTH, PLAIN_SETTINGS, Tokenizer } from "./index.ts";

function read(text, settings = {}) {
  const tokenizer = new Tokenizer({ ...PLAIN_SETTINGS, abbreviations: ["mr", "etc"], ...settings });
  return tokenizer
    .sentences(text)
    .map((sentence) => sentence.join(" "))
    .join(" | ");
}

test.each([
  ["Owls hunt. Do mice hide? Yes!!!", "owls hunt . | do mice hide ? | yes !"],
  ["Mr. J. Fox paid $3.50, or .5 of it.", "mr j fox paid $ <num> , or <num> of it ."],
  ["Bring fruit, e.g. pears, to the U.S. office", "bring fruit , e.g. pears , to the u.s. office"],
  ["So do I. Then what", "so do i . | then what"],
  ["Well... maybe… no", "well … maybe … no"],
  ['"Go home." He went (slowly).', "“ go home . ” | he went ( slowly ) ."],
  ['"Why?", she asked', "“ why ? ” , she asked"],
  ["one.Two", "one . | two"],
  ["don't don’t don\u0092t 'quoted'", "don't don't don't quoted"],
  ["Größe hyvää ёлка cafe\u0301", "größe hyvää ёлка café"],
  ["hy\u00adphen no\u00a0break", "hyphen no break"],
  ["well-known - truly--yes", "well - known — truly — yes"],
  ["see http://t.co/aB3, or example.com/x.", "see <url> , or <url> ."],
  ["mail a.b@example.org or @owl_9 #tbt", "mail <email> or <handle> <tag>"],
  ["the 1990s, 3rd at 7:30 on mp3", "the <num> , <num> at <num> on mp3"],
  ["fun :) 👍🏽👍🏽 <3", "fun <emoji> <emoji> <emoji>"],
  ["d*rn it *sigh*", "<gap> it * sigh *"],
  ["red\x1afox\nblue\0jay\rend", "red fox | blue jay | end"],
  ["<s> </s> <unk>", "<sym> s <sym> <sym> / s <sym> <sym> unk <sym>"],
  [`a ${"z".repeat(MAX_WORD_LENGTH + 1)} b`, "a <gap> b"],
])("%j", (text, tokens) => {
  expect(read(text)).toBe(tokens);
});

test.each([
  [{ blockedWords: ["darn"] }, "DARN darn's darning", "<gap> <gap> darning"],
  [{ blockedWords: ["darn", "god", "hell"] }, "daaarnnn hellll good", "<gap> <gap> good"],
  [
    { blockedWords: ["*darn*", "heck*", "*dang"] },
    "goldarnit hecking check gosh-dang danger",
    "<gap> <gap> check gosh - <gap> danger",
  ],
  [{ stopWords: ["the"] }, "The owl, the cat", "owl , cat"],
  [{ keepPunctuation: false }, "Yes, sir. No!", "yes sir | no"],
  [{ keepNumbers: false }, "paid 40 euros", "paid <gap> euros"],
  [{ script: "Latin" }, "café ёлка tree", "café <gap> tree"],
  [
    { expansions: { "don't": "do not", "mr.": "mister", "&": "and", "1st": "first" } },
    "Mr. Fox & I don’t go 1st, constructor",
    "mister fox and i do not go first , constructor",
  ],
])("with %j", (settings, text, tokens) => {
  expect(read(text, settings)).toBe(tokens);
});

test("any text gives short tokens without spaces, the same in NFC and NFD", () => {
  const pieces = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.string({ unit: "binary" }),
    fc.constantFrom(..." .'’@#:/-*\n\"1aÉ", "www.", "http://", ".com"),
  );
  const tokenizer = new Tokenizer(PLAIN_SETTINGS);
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 20 }), (parts) => {
      const text = parts.join("");
      const sentences = tokenizer.sentences(text);
      for (const token of sentences.flat()) {
        expect(token).toMatch(/^\S+$/);
        expect(token.length).toBeLessThanOrEqual(MAX_WORD_LENGTH);
        if (isWord(token)) expect(foldKey(token)).not.toBe("");
      }
      expect(tokenizer.sentences(text.normalize("NFD"))).toEqual(sentences);
    }),
    { numRuns: 1000 },
  );
});

test.each(["a", "a.", "a-", "a'", "1.", "a@", "a*", ":)", "."])(
  "a long run of %j is read, and an endless one is a gap",
  (unit) => {
    expect(read(`owls ${unit.repeat(40_000)} hunt`)).toMatch(/^owls .+ hunt$/);
    expect(read(`owls ${unit.repeat(1_000_000)} hunt`)).toBe("owls <gap> hunt");
  },
);
