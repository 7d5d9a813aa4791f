import { loadPredictor } from "@foreword/predictor";
import { fileWith } from "@foreword/testing";
import { train } from "@foreword/trainer";
import { expect, test } from "vitest";
import { continuationsFigure } from "./continuations-figure.ts";
import { workedExample } from "./facts.ts";
import { bytesFigure } from "./size-figures.ts";

const trained = async (text, options = {}) => loadPredictor((await train([fileWith(text)], options)).bytes);

test("the example is in the model's own words, and backs off to no context", async () => {
  const predictor = await trained("Owls hunt small field mice daily.\n".repeat(5), { order: 3 });
  const { text, word, steps } = workedExample(predictor);
  expect([...text, word]).toEqual(["Owls", "hunt", "small", "field", "mice"]);
  expect(steps.map(({ context }) => context.join(" "))).toEqual(["small field", "field", ""]);
});

test("a model of one word still has an example, and its parts add up to its file", async () => {
  const predictor = await trained("owls", { order: 1 });
  expect(workedExample(predictor).word.toLowerCase()).toBe("owls");
  const sizes = bytesFigure(predictor.info).table.rows.map(([, bytes]) => bytes);
  expect(Math.min(...sizes)).toBeGreaterThan(0);
  expect(sizes.reduce((sum, bytes) => sum + bytes)).toBe(predictor.info.bytes);
});

test("scores that are not probabilities are never given as percentages", async () => {
  const predictor = await trained("owls hunt mice", { method: "stupid-backoff" });
  const { sentence, table } = continuationsFigure(
    predictor.continuations("owls hunt"),
    predictor.info.probabilistic,
  );
  expect(sentence).toMatch(/^“mice” leads with a score of [\d.]+,/);
  expect(table.columns).toEqual(["Word", "Score", "Found as"]);
});
