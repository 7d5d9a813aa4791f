import { describeCorpus } from "@foreword/corpus";
import { fileWith, folderWith } from "@foreword/testing";
import { expect, test } from "vitest";
import { coverageFigure } from "./coverage.ts";
import { lineLengthFigure, sizesFigure } from "./files.ts";
import { findingsFigure } from "./findings.ts";
import { topFigure } from "./ngrams.ts";
import { frequenciesFigure, survivalFigure } from "./rarity.ts";
import { overlapFigure } from "./sources.ts";
import { zipfFigure } from "./zipf.ts";

test("each sentence and table follows from the data", async () => {
  const report = await describeCorpus([
    folderWith({ "a.txt": "owls hunt mice\nowls hunt 2 voles\n", "b.txt": "owls nap\n" }),
  ]);
  const { total, settings, overlap } = report;
  const { detail } = total;
  expect(sizesFigure(report).sentence).toBe(
    "3 lines in 2 files hold 8 words, and the longest line has 17 characters.",
  );
  expect(findingsFigure(total, settings).sentence).toBe("Cleaning left out 1 number.");
  expect(lineLengthFigure(total).table.rows.slice(2)).toEqual([
    [2, 2, 1],
    [3, 3, 2],
  ]);
  expect(topFigure(detail.top[0], 1).sentence).toBe("“owls” is seen 3 times, ahead of “hunt” with 2.");
  expect(topFigure(detail.top[0], 1).table.rows[1]).toEqual([2, "hunt", 2, 1.5]);
  expect(coverageFigure(detail, 50).sentence).toBe(
    "It takes 2 of the 5 distinct words to cover 50% of the text.",
  );
  expect(frequenciesFigure(detail.rarity[0], 1).sentence).toBe(
    "Of 5 distinct words, 60% are seen only once.",
  );
  expect(survivalFigure(detail.rarity).table.rows[1]).toEqual([2, 2, 1, 0, 0, 0]);
  expect(overlapFigure(report, overlap).sentence).toMatch(
    /1 word in common, and 50% of the vocabulary of \S*b\.txt/,
  );
});

test("one short line claims no winner, no exponent and no n-grams that it lacks", async () => {
  const { detail } = (await describeCorpus([fileWith("owls hunt mice")])).total;
  expect(detail.top.map((ngrams, index) => topFigure(ngrams, index + 1).sentence)).toEqual([
    "No word is seen more than once.",
    "No pair is seen more than once.",
    "The only triple listed is “owls hunt mice”, seen once.",
    "There are no 4-grams to rank.",
    "There are no 5-grams to rank.",
  ]);
  expect(zipfFigure(detail).sentence).toContain("too few");
});
