import { expect, test } from "vitest";
import { DEFAULT_PREFERENCES, parsePreferences } from "./preferences.ts";

test("saved preferences come back", () => {
  const saved = { suggestionCount: 10, learning: "on", blocked: ["darn"] };
  expect(parsePreferences(JSON.stringify(saved))).toEqual(saved);
});

test.each([null, "", "null", "[1", '{"suggestionCount":11,"learning":true,"blocked":"darn"}'])(
  "%j gives the defaults, with learning off",
  (json) => {
    expect(parsePreferences(json)).toEqual(DEFAULT_PREFERENCES);
  },
);

test("one bad value does not cost the others", () => {
  expect(parsePreferences('{"suggestionCount":2.5,"blocked":["darn",7]}').blocked).toEqual(["darn"]);
});
