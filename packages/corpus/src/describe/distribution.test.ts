import fc from "fast-check";
import { expect, test } from "vitest";
import { addTo, distributionOf } from "./distribution.ts";

function distribution(values) {
  const tally = new Map();
  for (const value of values) addTo(tally, value);
  return distributionOf(tally);
}

test("quartiles interpolate between neighbours", () => {
  expect(distribution([10, 1, 2, 3])).toMatchObject({
    min: 1,
    q1: 1.75,
    median: 2.5,
    mean: 4,
    q3: 4.75,
    max: 10,
  });
});

test("the median and every bin agree with the sorted values", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3000), { minLength: 1, maxLength: 300, size: "max" }), (values) => {
      const { median, histogram, binWidth } = distribution(values);
      const sorted = values.toSorted((a, b) => a - b);
      expect(median).toBe((sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2);
      const from = (bin) =>
        bin === histogram.length ? 0 : values.filter((value) => value >= bin * binWidth).length;
      expect(histogram).toEqual(histogram.map((_, bin) => from(bin) - from(bin + 1)));
      expect(histogram.length).toBeLessThanOrEqual(41);
    }),
  );
});

test("one huge value does not widen the bins", () => {
  expect(distribution([...Array(500).fill(2), 1e6])).toMatchObject({
    binWidth: 1,
    histogram: [0, 0, 500, 1],
  });
});
