// The mean time of each library call over a text, as JSON. Usage: typing.js <model> backoff|network <text>
import { readFileSync } from "node:fs";
import { wordTrials } from "@foreword/evaluation";
import { loadPredictor } from "@foreword/predictor";

export interface CallSeconds {
  predict: number;
  suggest: number;
  score: number;
}

const CHOICES = ["time", "water", "people", "morning"];

const [model, mode, text] = process.argv.slice(2);
const predictor = await loadPredictor(readFileSync(model), { neural: mode === "network" });
const words = readFileSync(text, "utf8")
  .split("\n")
  .flatMap((line) => wordTrials(line).map(({ start, end }) => ({ line, start, end })))
  .slice(0, mode === "network" ? 8000 : 150_000);

const beforeEachWord = words.map(({ line, start }) => line.slice(0, start));
const afterEachLetter = words.flatMap(({ line, start, end }) =>
  Array.from({ length: end - start }, (_, typed) => line.slice(0, start + typed + 1)),
);

/** The first fifth warms the engine up, so that no timed call repeats an earlier one. */
function meanSeconds(texts: string[], call: (text: string) => unknown): number {
  const timed = texts.slice(Math.floor(texts.length / 5));
  for (const text of texts.slice(0, -timed.length)) call(text);
  const began = performance.now();
  for (const text of timed) call(text);
  return (performance.now() - began) / 1000 / timed.length;
}

const seconds: CallSeconds = {
  predict: meanSeconds(beforeEachWord, (text) => predictor.predict(text, { k: 3 })),
  suggest: meanSeconds(afterEachLetter, (text) => predictor.suggest(text, { k: 3 })),
  score: meanSeconds(beforeEachWord, (text) => predictor.score(text, CHOICES)),
};
console.log(JSON.stringify(seconds));
