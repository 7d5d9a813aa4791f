import { expect, test } from "vitest";
import { isProse } from "./index.ts";

test.each(["Zorblat", "“Zorblat’s,”", "(well-known)", "iPhone", "McDonald", "ёлка!"])(
  "%s is prose",
  (chunk) => {
    expect(isProse(chunk)).toBe(true);
  },
);

test.each(["Plum7!kettle", "Plum!kettle", "hunter2", "a@b.org", "pa$$word", "xKqTzRw", "555-0100", "my_key"])(
  "%s might be private",
  (chunk) => {
    expect(isProse(chunk)).toBe(false);
  },
);
