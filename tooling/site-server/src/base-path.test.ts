import { expect, test } from "vitest";
import { normalizeBasePath } from "./base-path.ts";

test.each([
  [undefined, ""],
  ["/", ""],
  ["docs", "/docs"],
  ["/docs/v1.2/", "/docs/v1.2"],
])("%j becomes %j", (setting, expected) => {
  expect(normalizeBasePath(setting)).toBe(expected);
});

test.each(["https://example.org/docs", "/my site", "/../docs"])("refuses %j", (setting) => {
  expect(() => normalizeBasePath(setting)).toThrow("such as /foreword");
});
