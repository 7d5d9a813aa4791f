import { expect, test } from "vitest";
import { formatBytes, formatPercent, formatShort } from "./format.ts";

test("sizes use decimal units, and round into the next one", () => {
  const sizes = [1, 999, 1500, 999_999, 583_077_241, 2e9];
  expect(sizes.map(formatBytes)).toEqual(["1 byte", "999 bytes", "1.5 kB", "1 MB", "583 MB", "2 GB"]);
});

test("a share is 0% or 100% only when it is exactly that", () => {
  const shares = [0, 0.001, 0.256, 50.55, 99.99, 100];
  expect(shares.map(formatPercent)).toEqual(["0%", "under 0.01%", "0.26%", "50.5%", "over 99.9%", "100%"]);
});

test("small counts are never rounded", () => {
  expect([9999, 12_345, 4_772_748].map(formatShort)).toEqual(["9,999", "12.3k", "4.77M"]);
});
