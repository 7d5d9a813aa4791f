import { expect, test } from "vitest";
import { duration, size, targetTable, toMarkdown } from "./report.ts";

test("a target is judged on the unrounded figure, and one that was skipped is not judged", () => {
  const target = (value, limit) => ({ measure: "Speed", value, unit: "×", limit });
  const { rows } = targetTable([
    target(2.999, { atLeast: 3 }),
    target(3, { atLeast: 3 }),
    target(5.1, { atMost: 5 }),
    target(undefined, { atMost: 5 }),
  ]);
  expect(rows.map((row) => row[3])).toEqual(["**missed**", "met", "**missed**", "not measured"]);
});

test("figures take the unit that suits them", () => {
  expect([12.34, 0.01234, 1.234e-6, undefined].map(duration)).toEqual(["12.3 s", "12.3 ms", "1.23 µs", "–"]);
  expect([2.5e9, 4_987_000, 27_400].map(size)).toEqual(["2.5 GB", "4.99 MB", "27.4 kB"]);
});

test("a skipped peer is named under the tables", () => {
  const tables = [{ title: "Training", columns: ["Program"], rows: [["Foreword"]] }];
  expect(toMarkdown({ tables, skipped: ["KenLM"] })).toBe(
    "### Training\n\n| Program |\n| - |\n| Foreword |\n\nSkipped: KenLM.\n\n",
  );
});
