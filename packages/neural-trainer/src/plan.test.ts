import { expect, test } from "vitest";
import { chooseShape } from "./plan.ts";
import { estimateBytes } from "./quantise.ts";

test("less text, time or room each give a smaller network", () => {
  const full = estimateBytes(chooseShape(1e8, 60, Infinity));
  expect(full).toBeLessThan(2_000_000);
  expect(estimateBytes(chooseShape(1e6, 60, Infinity))).toBeLessThan(full / 2);
  expect(estimateBytes(chooseShape(1e8, 1, Infinity))).toBeLessThan(full / 2);
  for (const room of [1e4, 1e5, 1e6])
    expect(estimateBytes(chooseShape(1e8, 60, room))).toBeLessThanOrEqual(room);
});

test("too little room is refused with its remedy", () => {
  expect(() => chooseShape(1e8, 60, 2000)).toThrow(/leaves it 2 kB. Use a larger --max-size/);
});
