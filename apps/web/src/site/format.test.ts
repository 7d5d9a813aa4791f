import { expect, test } from "vitest";
import { formatProbability } from "./format.ts";

test.each([
  [0.3849, "38%"],
  [0.00123, "0.12%"],
  [1e-7, "<0.001%"],
  [0.998, ">99%"],
  [1, "100%"],
  [0, "0%"],
])("the probability %d reads %s", (value, text) => {
  expect(formatProbability(value, true)).toBe(text);
});

test.each([
  [0.3849, "0.38"],
  [3.2e-7, "3.2e-7"],
])("the score %d reads %s, never as a percentage", (value, text) => {
  expect(formatProbability(value, false)).toBe(text);
});
