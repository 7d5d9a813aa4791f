import { fileWith, folderWith } from "@foreword/testing";
import { expect, test } from "vitest";
import { selectedLines } from "../../test/selected-lines.ts";

const LINES = Array.from({ length: 20_000 }, (_, index) => `line ${index}`);
const TEXT = LINES.join("\n");
const numberOf = (line) => Number(line.slice(5));

test("holdout parts the lines, keeps copies together, and grows by inclusion", async () => {
  const path = fileWith(`${TEXT}\r\n${TEXT}`);
  const { lines, summaries } = await selectedLines(path, { holdout: 0.1 });
  const heldOut = new Set(summaries[0].heldOut);
  expect(heldOut.size / LINES.length).toBeCloseTo(0.1, 1.7);
  expect(lines).toEqual([...LINES, ...LINES].filter((line) => !heldOut.has(line)));
  const fewer = (await selectedLines(path, { holdout: 0.01 })).summaries[0].heldOut;
  expect(fewer.length).toBeGreaterThan(200);
  expect(fewer.filter((line) => !heldOut.has(line))).toEqual([]);
});

test("no other option changes the held-out lines", async () => {
  const path = fileWith(`${TEXT}\n${TEXT}`);
  const plain = await selectedLines(path, { holdout: 0.05 });
  const other = await selectedLines(path, {
    holdout: 0.05,
    sample: 0.1,
    seed: 9,
    dedupe: true,
    sampleLines: 5,
  });
  expect(other.summaries[0].heldOut).toEqual(plain.summaries[0].heldOut);
});

test("dedupe keeps the first copy of each line, across files", async () => {
  const folder = folderWith({ "a.txt": `${TEXT}\n${TEXT}`, "b.txt": `${TEXT}\nnew` });
  const { lines, summaries } = await selectedLines(folder, { dedupe: true });
  expect(lines).toEqual([...LINES, "new"]);
  expect(summaries.map(({ selectedLines }) => selectedLines)).toEqual([20_000, 1]);
  expect(summaries.map(({ duplicateLines }) => duplicateLines)).toEqual([20_000, 20_000]);
});

test.each([[{ sample: 0.1 }], [{ sampleLines: 2000 }]])(
  "%o is even, in order and seeded",
  async (options) => {
    const path = fileWith(TEXT);
    const { lines } = await selectedLines(path, options);
    const numbers = lines.map(numberOf);
    expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
    for (const quarter of [0, 1, 2, 3]) {
      const inQuarter = numbers.filter((number) => Math.floor(number / 5000) === quarter);
      expect(Math.abs(inQuarter.length - 500)).toBeLessThan(75);
    }
    expect((await selectedLines(path, options)).lines).toEqual(lines);
    expect((await selectedLines(path, { ...options, seed: 2 })).lines).not.toEqual(lines);
  },
);

test("lines per file is exact, or all of a shorter file", async () => {
  const { lines, summaries } = await selectedLines(folderWith({ a: TEXT, b: "née\n\nöljy" }), {
    sampleLines: 7,
  });
  expect(summaries.map(({ selectedLines }) => selectedLines)).toEqual([7, 2]);
  expect(lines.slice(7)).toEqual(["née", "öljy"]);
});
