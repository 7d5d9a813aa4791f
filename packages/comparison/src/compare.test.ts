import { fileWith, folderWith, speeches } from "@foreword/testing";
import { expect, test } from "vitest";
import { compare } from "./compare.ts";

const training = { holdout: 0.1, threads: 1 };
const byLabel = ({ rows }) => Object.fromEntries(rows.map((row) => [row.label, row]));

test("variants are scored on the same lines, and the baseline is trained once", async () => {
  const trained = [];
  const comparison = await compare([fileWith(speeches(1994, 1999))], {
    training,
    groups: ["methods", "orders"],
    maxLines: 80,
    onModel: (label) => trained.push(label),
  });
  const rows = byLabel(comparison);
  expect(trained).toHaveLength(1 + 3 + 5);
  expect(comparison.lines).toBe(80);
  expect(new Set(comparison.rows.map(({ trials }) => trials))).toEqual(new Set([comparison.trials]));
  expect(comparison.rows.filter(({ baseline }) => baseline).map(({ label }) => label)).toEqual([
    "kneser-ney",
    "order 5",
  ]);
  expect(rows["stupid-backoff"]).toMatchObject({ perplexity: null, model: { method: "stupid-backoff" } });
  expect(rows["order 1"].difference.score).toBeCloseTo(rows["order 1"].score - rows["order 5"].score);
  expect(rows["order 1"].difference.interval[1]).toBeLessThan(0);

  const width = ([low, high]) => high - low;
  expect(width(rows["order 4"].difference.interval)).toBeLessThan(width(rows["order 4"].intervals.score) / 2);
});

test("no variant sees a held-out line", async () => {
  const letters = (number) => [...`${number}`].map((digit) => "abcdefghij"[digit]).join("");
  const lines = Array.from({ length: 2000 }, (_, number) => `word${letters(number)}\n`);
  const { rows } = await compare([fileWith(lines.join("").repeat(2))], {
    training,
    groups: ["samples", "cleaning"],
  });
  // Each line is one word of its own and a sentence end.
  expect(new Set(rows.map(({ oovRate }) => oovRate))).toEqual(new Set([50]));
});

test("a model of one source does best on that source", async () => {
  const folder = folderWith({ "old.txt": speeches(1824, 1829), "new.txt": speeches(1994, 1999) });
  const rows = byLabel(await compare([folder], { training, groups: ["sources"], maxLines: 60 }));
  const score = (model, file) => rows[`only ${model}`].files.find(({ name }) => name === file).score;
  expect(score("old.txt", "old.txt")).toBeGreaterThan(score("new.txt", "old.txt") + 3);
  expect(score("new.txt", "new.txt")).toBeGreaterThan(score("old.txt", "new.txt") + 3);
});

test("a variant that the language does not allow is left out by name", async () => {
  const comparison = await compare([fileWith(speeches(1995, 1995).slice(0, 10_000))], {
    training: { ...training, locale: "fi_FI" },
    groups: ["cleaning"],
  });
  expect(comparison.skipped.map(({ label }) => label)).toContain("contractions expanded");
  expect(Object.keys(byLabel(comparison))).toContain("punctuation dropped");
});

test("standard input and text with no held-out line are refused", async () => {
  await expect(compare(["-"])).rejects.toThrow("save standard input to a file");
  await expect(compare([fileWith("owls hunt mice")])).rejects.toThrow("hold out a larger share");
});
