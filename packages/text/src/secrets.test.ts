import { expect, test } from "vitest";
import { isProse, looksSecret } from "./index.ts";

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

test.each([
  ["Plum7!kettle", true],
  ["hunter22", true],
  ["xKqTzRw", true],
  ["$1,200.50", false],
  ["1990s,", false],
  ["ann7@example.org", false],
  ["(https://example.org/a1b2c3)", false],
  ["and/or", false],
])("whether %s looks like a secret", (chunk, secret) => {
  expect(looksSecret(chunk)).toBe(secret);
});
