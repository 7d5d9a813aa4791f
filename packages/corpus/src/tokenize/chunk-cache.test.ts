import fc from "fast-check";
import { expect, test } from "vitest";
import { ChunkCache, LINE_END, READ_AHEAD } from "./chunk-cache.ts";

test("never confuses two chunks, however alike, even in a table that keeps filling up", () => {
  const stem = fc.constantFrom("", "abcdefg", "abcdefghijk", "abcdefghijklmnopqrs", "é".repeat(31));
  const chunk = fc.tuple(
    stem,
    fc.string({ unit: fc.constantFrom(..."!aé\x7f"), minLength: 1, maxLength: 3 }),
  );
  const separator = fc.constantFrom(" ", "  ", "\n", "\0");
  fc.assert(
    fc.property(fc.array(fc.tuple(chunk, separator), { maxLength: 600, size: "max" }), (pieces) => {
      const text = Buffer.from(pieces.flat(2).join("") + " ".repeat(READ_AHEAD));
      const view = new DataView(text.buffer, text.byteOffset, text.length);
      const cache = new ChunkCache(1024, (start, end) => [...text.subarray(start, end)]);
      const codes = [];
      for (let at = 0, end = text.length - READ_AHEAD; at < end; ) {
        at = cache.translate(view, at, end);
        codes.push(...cache.codes.subarray(0, cache.length));
      }
      const expected = [...text].filter((byte) => byte > 0x20 || byte === 0x0a);
      expect(codes.join()).toBe(expected.map((byte) => (byte === 0x0a ? LINE_END : byte)).join());
    }),
    { numRuns: 50 },
  );
});
