import fc from "fast-check";
import { expect, test } from "vitest";
import { intervalOf, meanOf, Ratio } from "./ratio.ts";

function estimate(lines) {
  const ratio = new Ratio();
  for (const [part, whole] of lines) ratio.add(part, whole);
  return ratio.estimate();
}

test("the running sums give the textbook variance of a ratio estimator", () => {
  const line = fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 40 }));
  fc.assert(
    fc.property(fc.array(line, { minLength: 30 }), (lines) => {
      const sum = (term) => lines.reduce((total, [part, whole]) => total + term(part, whole), 0);
      const value = sum((part) => part) / sum((_, whole) => whole);
      const spread = sum((part, whole) => (part - value * whole) ** 2) / (lines.length - 1);
      const meanWhole = sum((_, whole) => whole) / lines.length;
      expect(estimate(lines).value).toBeCloseTo(value, 12);
      expect(estimate(lines).variance).toBeCloseTo(spread / lines.length / meanWhole ** 2, 12);
    }),
  );
});

test("the interval covers the truth 95 times in 100 when lines differ greatly", () => {
  const line = fc.noBias(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.boolean()));
  const samples = fc.sample(fc.array(line, { minLength: 100, maxLength: 100 }), 1000);
  const covered = samples.filter((lines) => {
    const [low, high] = intervalOf(estimate(lines.map(([words, easy]) => [easy ? words : 0, words])));
    return low <= 0.5 && 0.5 <= high;
  });
  expect(covered.length).toBeGreaterThan(925);
  expect(covered.length).toBeLessThan(970);
});

test("few lines give no interval, and none give no estimate", () => {
  expect(intervalOf(estimate(Array(29).fill([1, 2])))).toBeNull();
  expect(estimate([[0, 0]])).toBeNull();
});

test("a mean of estimates weighs each alike", () => {
  const first = { value: 1, variance: 4 };
  expect(meanOf([first, { value: 3, variance: 8 }])).toEqual({ value: 2, variance: 3 });
  expect(meanOf([first, { value: 3, variance: null }]).variance).toBeNull();
});
