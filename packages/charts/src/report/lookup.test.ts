import { describeCorpus } from "@foreword/corpus";
import { fileWith, folderWith, speeches } from "@foreword/testing";
import { expect, test } from "vitest";
import { lookupFigure } from "./lookup.ts";

test("tied words share a rank, in each file and in all, however the word is typed", async () => {
  const report = await describeCorpus([
    folderWith({ "a.txt": "owl owl owl don't cat", "b.txt": "cat don't mice" }),
  ]);
  const { sentence, table } = lookupFigure(report, " DON’T ");
  expect(sentence).toBe("“don't” is at rank 2 of 4, seen 2 times.");
  expect(table.rows.map((row) => row.slice(1))).toEqual([
    [2, 2, 250_000],
    [2, 1, 200_000],
    [1, 1, 333_000],
  ]);
  expect(lookupFigure(report, "mice").table.rows.map((row) => row.slice(1, 3))).toEqual([
    [4, 1],
    [null, 0],
    [1, 1],
  ]);
  expect(lookupFigure(report, "constructor").sentence).toContain("is not among the words that cleaning kept");
  expect(lookupFigure(report, "two words").table.rows).toEqual([]);
});

test("past the end of a shortened list it gives a true bound, not a count of 0", async () => {
  const file = fileWith(speeches(1990, 2000));
  const [whole, short] = [await describeCorpus([file]), await describeCorpus([file], { reportSize: 30_000 })];
  const word = whole.total.detail.lookup.at(-2)[1].split(" ")[0];
  const { sentence, table } = lookupFigure(short, word);
  expect(Number(/at most (\d+) times/.exec(sentence)[1])).toBeGreaterThanOrEqual(2);
  expect(table.rows).toEqual([["text.txt", expect.stringMatching(/^not in the top \d/), null, null]]);
});
