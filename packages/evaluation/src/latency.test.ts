import { expect, test } from "vitest";
import { LatencyHistogram } from "./latency.ts";

test("the mean is exact and the quantiles are within 1%", () => {
  const histogram = new LatencyHistogram();
  for (let milliseconds = 1000; milliseconds >= 0; milliseconds--) histogram.add(milliseconds);
  const { meanMs, medianMs, p95Ms } = histogram.summary();
  expect(meanMs).toBe(500);
  expect(Math.abs(medianMs / 500 - 1)).toBeLessThan(0.01);
  expect(Math.abs(p95Ms / 950 - 1)).toBeLessThan(0.01);
});
