import { expect, test } from "vitest";
import { likeliestWeight } from "./mixture-weight.ts";

// Two words, which the parts rate 0.9 : 0.1 and 0.1 : 0.9. A weight of w makes the second's share 0.1 + 0.8 w.
const first = { backoff: 0.9, network: 0.1, weight: 1 };
const second = { backoff: 0.1, network: 0.9, weight: 1 };

test("the weight is the one under which the words are likeliest", () => {
  expect(likeliestWeight([...Array(3000).fill(first), ...Array(7000).fill(second)])).toBeCloseTo(0.75, 2);
});

test("a source's weight counts as repeating its words", () => {
  const heavy = Array(1000).fill({ ...second, weight: 7 });
  expect(likeliestWeight([...Array(3000).fill(first), ...heavy])).toBeCloseTo(0.75, 2);
});

test("with nothing to go by, the trie leads", () => {
  expect(likeliestWeight([])).toBeLessThan(0.5);
});
