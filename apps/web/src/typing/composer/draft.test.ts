import { expect, test } from "vitest";
import { MASK, maskPasswords } from "./draft.ts";

test.each(["Plum7!kettle", "p@ssw0rd1", "Summer2024!", "sk_Live9aF3kQ7zX1"])("%s is not saved", (secret) => {
  expect(maskPasswords(`use ${secret} today`)).toBe(`use ${MASK} today`);
});

test.each([
  "Covid-19 in the 1990s cost $1,250,000.50",
  "write to Ann1990@example.org or @Ann_1990 #Summer2024",
  "see https://example.org/A1b2?q=C3&r=4 and Report2024.pdf",
  "call +1-555-0100 on 2024-01-31T09:30 about McDonald's",
])("%j is saved whole", (text) => {
  expect(maskPasswords(text)).toBe(text);
});
