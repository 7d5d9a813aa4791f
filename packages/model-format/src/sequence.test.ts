import fc from "fast-check";
import { expect, test } from "vitest";
import { packSequence, Sequence } from "./sequence.ts";

const gaps = fc.array(fc.oneof(fc.nat(1), fc.nat(40), fc.nat(2 ** 24)), { maxLength: 700, size: "max" });

function build(steps) {
  let sum = 0;
  const plain = steps.map((gap) => {
    sum += gap;
    return sum;
  });
  return { plain, sequence: new Sequence(packSequence(Uint32Array.from(plain)), plain.length) };
}

test("gives back each value, modulo 2^32", () => {
  fc.assert(
    fc.property(gaps, (steps) => {
      const { plain, sequence } = build(steps);
      expect(plain.map((_, index) => sequence.get(index))).toEqual(plain.map((value) => value | 0));
    }),
  );
});

test("sums past 2^32 still read and search", () => {
  const { plain, sequence } = build(Array(600).fill(2 ** 24));
  expect(plain.at(-1)).toBeGreaterThan(2 ** 33);
  expect(sequence.search(250, 300, plain[270] | 0)).toBe(270);
  expect(sequence.search(250, 300, (plain[270] + 1) | 0)).toBe(~271);
});

test("searches a range as a linear scan does", () => {
  fc.assert(
    fc.property(gaps, fc.nat(), fc.nat(100), (steps, place, length) => {
      const { plain, sequence } = build(steps);
      const start = place % (plain.length + 1);
      const end = Math.min(start + length, plain.length);
      const least = plain[start - 1] ?? 0;
      const near = plain.slice(start, end + 1).flatMap((value) => [value - 1, value, value + 1]);
      for (const target of [least, ...near].filter((value) => value >= least)) {
        let index = start;
        while (index < end && plain[index] < target) index++;
        expect(sequence.search(start, end, target | 0)).toBe(
          index < end && plain[index] === target ? index : ~index,
        );
      }
    }),
  );
});
