import { expect, test } from "vitest";
import { evaluate } from "./evaluate.ts";

const WORDS = ["The", "on", "a", "of", "don't"];
const answer = (_text, { k }) => WORDS.slice(0, k).map((word) => ({ word }));

/** Always gives the same words. Those have probability 1/10, and any other 1/1000. */
const constant = {
  info: { probabilistic: true },
  predict: answer,
  suggest: answer,
  logProbabilities: (line) =>
    line.split(" ").map((word) => {
      const known = WORDS.some((offered) => offered.toLowerCase() === word);
      return { known, logProbability: known ? -1 : -3 };
    }),
};
const file = (name, ...lines) => ({ name, lines });

test("each word is credited by its place", () => {
  const scores = evaluate(constant, [file("text", "THE on a of", "don’t owl")]);
  expect(scores.trials).toBe(6);
  expect(scores.score).toBeCloseTo((100 * (3 + 2 + 1)) / 18);
  expect(scores.top1).toBeCloseTo(100 / 6);
  expect(scores.top3).toBeCloseTo(300 / 6);
  expect(scores.top5).toBeCloseTo(500 / 6);
  expect(scores.mrr).toBeCloseTo((100 * (1 + 1 / 2 + 1 / 3 + 1 / 4 + 1 / 5)) / 6);
});

test("perplexity is given with and without unknown words", () => {
  const scores = evaluate(constant, [file("text", "the owl on a")]);
  expect(scores.oovRate).toBe(25);
  expect(scores.perplexity).toBeCloseTo(10 ** (6 / 4));
  expect(scores.perplexityWithoutOov).toBeCloseTo(10);
});

test("a model of scores has no perplexity", () => {
  const scores = evaluate({ ...constant, info: { probabilistic: false } }, [file("text", "the owl")]);
  expect(scores).toMatchObject({ perplexity: null, perplexityWithoutOov: null, oovRate: 50 });
});

test("keystroke savings are over the whole text, and over its words", () => {
  const files = [file("text", "the owl 1234")];
  expect(evaluate(constant, files)).toMatchObject({ keystrokeSavings: 25, wordKeystrokeSavings: 37.5 });
  expect(evaluate(constant, files, { keystrokes: false }).keystrokeSavings).toBeNull();
});

test("words are pooled over files, while the course takes the mean of the files", () => {
  const files = [file("short", "the."), file("long", "owl owl owl.")];
  expect(evaluate(constant, files).top1).toBe(25);
  const course = evaluate(constant, files, { protocol: "course" });
  expect(course).toMatchObject({ top1: 50, trials: 4, top5: null, perplexity: null });
  expect(course.files.map(({ name, top1 }) => [name, top1])).toEqual([
    ["short", 100],
    ["long", 0],
  ]);
});

test("longer lines of the same luck do not narrow the interval", () => {
  const interval = (words) => {
    const lines = Array.from({ length: 40 }, (_, line) => (line % 2 ? "the " : "owl ").repeat(words));
    return evaluate(constant, [file("text", ...lines)]).intervals.top1;
  };
  expect(interval(1)[0]).toBeCloseTo(50 - 196 * Math.sqrt(0.25 / 39));
  expect(interval(20)[0]).toBeCloseTo(interval(1)[0]);
});

test("a file without words is left out, and text without any is refused", () => {
  expect(evaluate(constant, [file("numbers", "1 2"), file("text", "the")]).files).toHaveLength(1);
  expect(() => evaluate(constant, [file("numbers", "1 2")])).toThrow("no words to predict");
});
