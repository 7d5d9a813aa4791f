import fc from "fast-check";
import { expect, test } from "vitest";
import { END, type Passages, splitPassages } from "./passages.ts";
import { seededRandom } from "./random.ts";

function split(sources: { lines: number[][]; weight?: number }[], maxTokens = 1e9) {
  const segments = sources.map(({ lines, weight = 1 }) => {
    const ids = Uint16Array.from([0, ...lines.flatMap((line) => [...line, 0, 0])]);
    return { weight, length: ids.length, read: () => ids };
  });
  const classOf = Uint16Array.from({ length: 2000 }, (_, id) => id);
  return splitPassages({ tokens: [], segments }, classOf, 2000, maxTokens, seededRandom(1));
}

function contents({ classes, starts }: Passages): number[][] {
  return Array.from(starts, (start) => [...classes.subarray(start, classes.indexOf(END, start))]);
}

const numbered = (first: number, count: number) => Array.from({ length: count }, (_, line) => [first + line]);

test("each line becomes one passage, from a boundary to a boundary", () => {
  const sentence = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 5 });
  const line = fc
    .array(sentence, { minLength: 1, maxLength: 3 })
    .map((parts) => parts.flatMap((part) => [0, ...part]).slice(1));
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 20 }), (lines) => {
      const { training, tokens } = split([{ lines }]);
      expect(contents(training).sort()).toEqual(lines.map((ids) => [0, ...ids, 0]).sort());
      expect(tokens).toBe(lines.flat().length + lines.length);
    }),
  );
});

test("a huge line is cut up without losing a token", () => {
  const line = Array.from({ length: 9000 }, (_, at) => (at < 3000 && at % 20 === 19 ? 0 : 5));
  const { training, tokens } = split([{ lines: [line] }]);
  expect(tokens).toBe(9001);
  expect(Math.max(...contents(training).map(({ length }) => length))).toBeLessThanOrEqual(1025);
});

test("held-out passages are not trained on, and sources are mixed by their weights", () => {
  const { training, heldOut } = split([
    { lines: numbered(1, 500), weight: 3 },
    { lines: numbered(501, 500) },
    { lines: numbered(1001, 500), weight: 0 },
  ]);
  const words = contents(training).map(([, word]) => word);
  expect(contents(heldOut).filter(([, word]) => !words.includes(word))).toHaveLength(20);
  expect(Math.max(...words)).toBeLessThan(1001);
  expect(words.slice(0, 300).filter((word) => word <= 500).length / 300).toBeCloseTo(0.75, 1);
});

test("text beyond the limit is left out", () => {
  const { tokens } = split([{ lines: numbered(1, 900) }, { lines: numbered(901, 900) }], 1000);
  expect(tokens).toBeGreaterThan(400);
  expect(tokens).toBeLessThan(1000);
});
