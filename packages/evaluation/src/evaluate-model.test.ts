import { fileWith, speeches } from "@foreword/testing";
import { train } from "@foreword/trainer";
import { expect, test } from "vitest";
import { evaluateModel } from "./evaluate-model.ts";

const linesOf = (text) => [{ name: "text", lines: text.split("\n") }];
const trained = async (options = {}) => (await train([fileWith(speeches(1990, 1999))], options)).bytes;

test("a model does better on its training text than on later text, by more than the intervals", async () => {
  const bytes = await trained();
  const seen = await evaluateModel(bytes, linesOf(speeches(1992, 1992)));
  const unseen = await evaluateModel(bytes, linesOf(speeches(2002, 2002)));
  expect(seen.intervals.top1[0]).toBeGreaterThan(unseen.intervals.top1[1]);
  expect(seen.intervals.perplexity[1]).toBeLessThan(unseen.intervals.perplexity[0]);
  expect(seen.oovRate).toBeLessThan(unseen.oovRate);
  expect(unseen.keystrokeSavings).toBeGreaterThan(30);
  expect(unseen).toMatchObject({ neural: false, model: { bytes: bytes.length, method: "kneser-ney" } });
  expect(unseen.withoutNetwork).toBeUndefined();
});

test("adaptation can be left out", async () => {
  const bytes = await trained();
  const files = linesOf("we met Zorblat and then Zorblat met us and Zorblat left");
  const adapted = await evaluateModel(bytes, files);
  const fixed = await evaluateModel(bytes, files, { adapt: false });
  expect(adapted.keystrokeSavings).toBeGreaterThan(fixed.keystrokeSavings);
});

test("a model that leaves out stop words is still asked for them", async () => {
  const files = linesOf(speeches(2002, 2002));
  const whole = await evaluateModel(await trained(), files, { keystrokes: false });
  const stripped = await evaluateModel(await trained({ removeStopWords: true }), files, {
    keystrokes: false,
  });
  expect(stripped.trials).toBe(whole.trials);
  expect(stripped.top3).toBeLessThan(whole.top3 / 2);
});
