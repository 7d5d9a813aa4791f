import fc from "fast-check";
import { expect, test } from "vitest";
import { splitLines } from "./lines.ts";

test("the word-at-a-time scan agrees with splitting a string", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab!é\u009f😀 \t\0\x1a\x1f\r\n"), size: "medium" });
  fc.assert(
    fc.property(text, (text) => {
      const bytes = Buffer.from(new TextEncoder().encode(`${text}\n`).buffer);
      const { starts, ends, lineEnds, controlBytes } = splitLines(bytes);
      const expected = `${text}\n`.split(/\r\n|\r|\n/).slice(0, -1);
      expect(starts.map((start, line) => bytes.toString("utf8", start, ends[line]))).toEqual(
        expected.map((line) => line.replace(/^[\0- ]+|[\0- ]+$/g, "")),
      );
      expect(lineEnds).toBe(expected.length);
      expect(controlBytes).toBe([...text].filter((character) => "\0\x1a\x1f".includes(character)).length);
    }),
  );
});
