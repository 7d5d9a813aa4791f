import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { toCsv } from "./table.ts";

test("numbers stay numbers, and a missing figure is an empty cell", () => {
  const table = { columns: ["Text", "A", "B"], rows: [['say "hi", then', -1234.5, null]] };
  expect(toCsv(table)).toBe('Text,A,B\r\n"say ""hi"", then",-1234.5,\r\n');
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1", "=1\n+2"])(
  "%j cannot run as a formula",
  (text) => {
    const { data } = Papa.parse(toCsv({ columns: [text], rows: [[text]] }), {
      delimiter: ",",
      newline: "\r\n",
    });
    expect(data.slice(0, 2)).toEqual([[`'${text}`], [`'${text}`]]);
  },
);

test("any other text comes back as it was", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a,;"\n\r é=') }), (rest) => {
      const csv = toCsv({ columns: ["Text", "Count"], rows: [[`a${rest}`, 1]] });
      expect(Papa.parse(csv, { delimiter: ",", newline: "\r\n" }).data[1]).toEqual([`a${rest}`, "1"]);
    }),
  );
});
