import fc from "fast-check";
import { expect, test } from "vitest";
import { StringTable } from "./string-table.ts";

test("numbers strings as a Map does", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abё𝒶"), minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(fc.array(word, { maxLength: 4000, size: "max" }), (words) => {
      const table = new StringTable();
      const plain = new Map([...new Set(words)].map((text, number) => [text, number]));
      expect(words.map((text) => table.numberOf(text))).toEqual(words.map((text) => plain.get(text)));
      expect(table.joined()).toBe([...plain.keys()].join(" "));
    }),
    { numRuns: 15 },
  );
});
