import { dirname, join } from "node:path";
import { fileWith } from "@foreword/testing";
import { expect, test } from "vitest";
import { readConfig, resolveConfig } from "./config.ts";

test.each([
  [
    { maxSize: "5MB", memory: "1.5 GiB" },
    { maxSize: 5e6, memory: 1.5 * 2 ** 30 },
  ],
  [{ maxSize: "500k" }, { maxSize: 5e5 }],
  [{ maxSize: "none" }, { maxSize: Infinity }],
  [
    { holdout: "0.7%", sample: "0.25", coverage: 0.89 },
    { holdout: 0.007, sample: 0.25, coverage: 0.89 },
  ],
  [{ minCount: "1, 2,3" }, { minCount: [1, 2, 3] }],
  [{ minCount: 2 }, { minCount: [2] }],
  [{ weights: "a, b.txt=2,c.txt=0" }, { weights: { "a, b.txt": 2, "c.txt": 0 } }],
  [
    { profanity: "none", dropNumbers: true },
    { profanity: false, keepNumbers: false },
  ],
  [{ neuralMinutes: "0.5" }, { neural: { minutes: 0.5 } }],
  [{ neuralMinutes: 5, neural: false }, {}],
])("%j is understood", (values, options) => {
  expect(resolveConfig(values)).toEqual(options);
});

test.each([
  [{ order: "7" }, '"order" must be a whole number from 1 to 6, not "7".'],
  [{ order: "" }, /whole number/],
  [{ holdout: "2" }, /written like 2% or 0\.02/],
  [{ holdout: "100%" }, /under 100%/],
  [{ sample: 0 }, /above 0%/],
  [{ maxSize: "big" }, /such as 500kB/],
  [{ bits: 20 }, /2 to 16, or 32/],
  [{ minCount: "1,0" }, /"minCount" must be a whole number from 1 up/],
  [{ method: "markov" }, /one of kneser-ney, katz/],
  [{ weights: "a.txt" }, /names with weights/],
  [{ dedupe: "yes" }, /true or false/],
  [{ "max-size": 1 }, /not an option\. Write "maxSize"/],
])("%j is refused", (values, message) => {
  expect(() => resolveConfig(values)).toThrow(message);
});

test("a config file's paths start from its own folder", () => {
  const path = fileWith('\ufeff{ "profanity": "words.txt", "dictionary": "cmudict" }', "config.json");
  expect(readConfig(path)).toEqual({ profanity: join(dirname(path), "words.txt"), dictionary: "cmudict" });
});

test.each([
  ['{ "order": 3, }', /config\.json is not JSON/],
  ["[]", /must hold one JSON object/],
  ['{ "order": 0 }', /In .*config\.json, "order" must be/],
])("the config file %s is refused by name", (content, message) => {
  expect(() => readConfig(fileWith(content, "config.json"))).toThrow(message);
});
