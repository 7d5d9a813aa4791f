import { join } from "node:path";
import { fileWith, folderWith, speeches } from "@foreword/testing";
import { isWord, Tokenizer } from "@foreword/text";
import { expect, test } from "vitest";
import { stopWords, tokenizerSettings } from "../locales/index.ts";
import { describeCorpus } from "./describe.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const descending = (counts) => [...counts.values()].sort((a, b) => b - a);
const lookupOf = ({ lookup }) =>
  lookup.flatMap(([count, words]) => words.split(" ").map((word) => [word, count]));
const texts = (ngrams) => ngrams.map(({ text }) => text);

/** Every run of n wanted tokens inside a sentence, counted by its text. */
function slowCount(sentences, n, wanted) {
  const counts = new Map();
  for (const tokens of sentences) {
    for (let at = 0; at + n <= tokens.length; at++) {
      const ngram = tokens.slice(at, at + n);
      if (ngram.every(wanted)) counts.set(ngram.join(" "), (counts.get(ngram.join(" ")) ?? 0) + 1);
    }
  }
  return counts;
}

function expectTop(top, counts) {
  expect(top.map(({ count }) => count)).toEqual(descending(counts).slice(0, Math.max(30, top.length)));
  expect(top).toEqual([...new Set(texts(top))].map((text) => ({ text, count: counts.get(text) })));
}

const MESSY = "We don't pay 40 euros, damn it. Oh shit, the café in Москва shut!\r\n\r\n  1999  \r\n👍\r\n";
const FILES = { "new.txt": speeches(1998, 1999) + MESSY, "old.txt": MESSY + speeches(1790, 1796) };

test.each([
  {},
  { expandContractions: true, keepPunctuation: false, keepNumbers: false, removeForeign: true },
  { removeStopWords: true, profanity: false as const },
])("every figure equals a slow count of the tokens that training sees, with %j", async (options) => {
  const report = await describeCorpus([folderWith(FILES)], options);
  const tokenizer = new Tokenizer(await tokenizerSettings(options));
  const stops = new Set(await stopWords());
  const sources = [...Object.values(FILES), Object.values(FILES).join("")];

  for (const [index, scope] of [...report.files, report.total].entries()) {
    const text = sources[index];
    const allLines = text.split(/\r?\n/).slice(0, -1);
    const lines = allLines.map((line) => line.trim()).filter(Boolean);
    const sentences = tokenizer.sentences(text);
    const words = sentences.flat().filter(isWord);
    const perLine = lines.map((line) => tokenizer.sentences(line).flat().filter(isWord).length);
    expect(scope).toMatchObject({
      bytes: Buffer.byteLength(text),
      lines: allLines.length,
      selectedLines: lines.length,
      sentences: sentences.length,
      words: words.length,
      spaceSeparatedWords: sum(lines.map((line) => line.split(/ +/).length)),
      characters: sum(lines.map((line) => [...line].length)),
      distinctWords: new Set(words).size,
      charactersPerWord: expect.closeTo(words.join("").length / words.length, 2),
      longestLine: Math.max(...lines.map((line) => [...line].length)),
      wordsPerLine: {
        min: 0,
        max: Math.max(...perLine),
        mean: expect.closeTo(words.length / lines.length, 2),
      },
      cleaning: { duplicateLines: lines.length - new Set(lines).size },
    });

    const { detail } = scope;
    expect(new Map(lookupOf(detail))).toEqual(slowCount(sentences, 1, isWord));
    for (let n = 1; n <= 5; n++) {
      const counts = slowCount(sentences, n, isWord);
      expectTop(detail.top[n - 1], counts);
      expect(detail.rarity[n - 1].distinct).toBe(counts.size);
      for (const { minCount, ngrams } of detail.rarity[n - 1].surviving) {
        expect(ngrams).toBe([...counts.values()].filter((count) => count >= minCount).length);
      }
      if (options.removeStopWords) expect(detail.topWithoutStopWords).toBeNull();
      else {
        const content = slowCount(sentences, n, (token) => isWord(token) && !stops.has(token));
        expectTop(detail.topWithoutStopWords[n - 1], content);
      }
    }
  }
});

const DIRTY = "owls\x1a hunt\0 40 mice\nshit happens in Москва\nzorblat zorblat\nzorblat zorblat\n";

test("what cleaning finds is counted, and only profanity and numbers are left out unasked", async () => {
  const report = await describeCorpus([fileWith(DIRTY)]);
  expect(report.total.cleaning).toEqual({
    controlBytes: 2,
    duplicateLines: 1,
    profanity: 1,
    numbers: 1,
    foreignScript: 1,
    outOfDictionary: 4,
  });
  expect(texts(report.total.detail.top[1]).sort()).toEqual([
    "happens in",
    "in москва",
    "owls hunt",
    "zorblat zorblat",
  ]);
  expect(JSON.stringify(report)).not.toContain("shit");
});

test("what an option removes is still counted, and leaves a gap", async () => {
  const dictionary = fileWith("owls\nmice\nhappens\nin\n", "words.txt");
  const { total, settings } = await describeCorpus([fileWith(DIRTY)], {
    dictionary,
    dedupe: true,
    removeForeign: true,
  });
  expect(total.cleaning).toMatchObject({ duplicateLines: 1, foreignScript: 1, outOfDictionary: 3 });
  expect(total).toMatchObject({ lines: 4, selectedLines: 3, words: 4 });
  expect(texts(total.detail.top[1])).toEqual(["happens in"]);
  expect(settings.dictionary).toBe("words.txt");
});

test("a check that the locale has no list for is null, not 0", async () => {
  const { total } = await describeCorpus([fileWith("le chat dort")], { locale: "fr" });
  expect(total.cleaning).toMatchObject({ profanity: null, outOfDictionary: null, foreignScript: 0 });
  expect(total.detail.topWithoutStopWords).toBeNull();
});

test("stemming merges a word's forms, and never makes a profane word", async () => {
  const file = fileWith("dogs running\ndog runs\nhunting\n");
  const { total } = await describeCorpus([file], { stem: true, profanity: fileWith("hunt") });
  expect(lookupOf(total.detail)).toEqual([
    ["dog", 2],
    ["run", 2],
    ["hunting", 1],
  ]);
  expect(total.detail.top[1]).toEqual([{ text: "dog run", count: 2 }]);
  expect(total.charactersPerWord).toBe(5);
});

test("files are told apart by their words", async () => {
  const folder = folderWith({
    "a.txt": "the owl owl owl hunts",
    "b.txt": "the cat naps",
    "c.txt": "the cat hunts",
  });
  const { files, overlap } = await describeCorpus([folder]);
  expect(files[0].distinctive[0]).toMatchObject({ word: "owl", perMillion: 600_000, perMillionElsewhere: 0 });
  expect(files[1].distinctive.map(({ word }) => word)).toEqual(["naps", "cat", "the"]);
  expect(overlap).toEqual({
    files: [0, 1, 2],
    sharedWords: [
      [3, 1, 2],
      [1, 3, 2],
      [2, 2, 3],
    ],
    wordsInAll: 1,
  });
});

test("a capped report lists every file, details the largest, and fills the rest with the look-up", async () => {
  const lines = speeches(1900, 1910).split("\n");
  const files = Array.from({ length: 200 }, (_, file) => [
    `${file}.txt`,
    lines.slice(9 * file, 10 * file + 1).join("\n"),
  ]);
  const report = await describeCorpus([folderWith({ ...Object.fromEntries(files), "digits.txt": "12\n" })], {
    reportSize: 250_000,
  });
  const bytes = Buffer.byteLength(JSON.stringify(report));
  expect(bytes).toBeLessThanOrEqual(250_000);
  expect(report.files).toHaveLength(201);
  expect(report.files.find(({ name }) => name.endsWith("digits.txt"))).toMatchObject({
    words: 0,
    charactersPerWord: 0,
  });
  const wordsWhere = (detailed) =>
    report.files.filter((file) => "detail" in file === detailed).map(({ words }) => words);
  expect(wordsWhere(true).length).toBeGreaterThan(1);
  expect(Math.min(...wordsWhere(true))).toBeGreaterThanOrEqual(Math.max(...wordsWhere(false)));
  expect(lookupOf(report.total.detail).length).toBeGreaterThan(2000);
});

test("a line too long for one block is measured as one line", async () => {
  const line = "extraordinarily ".repeat(2_200_000).trim();
  const { total } = await describeCorpus([fileWith(`${line}\nend\n`)], { locale: "fr" });
  expect(total).toMatchObject({
    selectedLines: 2,
    longestLine: line.length,
    wordsPerLine: { min: 1, max: 2_200_000 },
  });
});

test("the same files give the same report on any number of threads", async () => {
  const file = join(folderWith({ "a.txt": speeches(1790, 1960) }), "a.txt");
  const [one, two] = [
    await describeCorpus([file], { threads: 1 }),
    await describeCorpus([file], { threads: 2 }),
  ];
  expect(two).toEqual(one);
});

test("text that cleaning empties is refused", async () => {
  await expect(describeCorpus([fileWith("shit")])).rejects.toThrow("Cleaning removed every word");
});
