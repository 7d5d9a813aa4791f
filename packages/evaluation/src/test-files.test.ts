import { expect, test } from "vitest";
import { collectLines, thinOut } from "./test-files.ts";

const file = (name, letters) => ({ name, lines: [...letters] });

async function* numbers(first, end) {
  for (let start = first; start < end; start += 100)
    yield Array.from({ length: 100 }, (_, at) => `${start + at}`);
}
const streams = () => [
  { name: "long", batches: numbers(0, 9000) },
  { name: "short", batches: numbers(9000, 10_000) },
];

test("thinning keeps each file's share, evenly spaced", () => {
  const files = [file("first", "abcdef"), file("second", "ghi")];
  expect(thinOut(files, 3)).toEqual([file("first", "ad"), file("second", "g")]);
  expect(thinOut(files, 9)).toEqual(files);
});

test("streamed lines are thinned over their whole length", async () => {
  const [long, short] = await collectLines(streams(), 100);
  expect([long.lines.length, short.lines.length]).toEqual([90, 10]);
  for (const [place, line] of [...long.lines, ...short.lines].entries()) {
    expect(Math.abs(Number(line) - 100 * place)).toBeLessThan(200);
  }
});

test("with no cap, every streamed line is kept", async () => {
  const files = await collectLines(streams(), Infinity);
  expect(files.map(({ lines }) => lines.length)).toEqual([9000, 1000]);
});
