import { wordInProgress } from "@foreword/text";
import type { Predictor } from "./predictor.ts";

const LONGEST_PHRASE = 3;
/** A phrase's first word must be this likely unless the writer has begun it, and each later word this likely. */
const CONFIDENT_START = 0.1;
const CONFIDENT_NEXT = 0.3;
const CHOICES = 6;

export function findPhrase(predictor: Predictor, text: string): string[] {
  const [first] = predictor.suggest(text, { k: 1 });
  if (!first) return [];
  const typed = wordInProgress(text);
  const words = [first.word];
  if (!predictor.info.probabilistic || (!typed && first.probability < CONFIDENT_START)) return words;
  const before = text.slice(0, text.length - typed.length);
  while (words.length < LONGEST_PHRASE) {
    const [next] = predictor.predict(`${before} ${words.join(" ")}`, { k: 1 });
    if (!next || next.probability < CONFIDENT_NEXT) break;
    words.push(next.word);
  }
  return words;
}

export function sampleWords(
  predictor: Predictor,
  text: string,
  count: number,
  random: () => number,
): string[] {
  const words: string[] = [];
  while (words.length < count) {
    const choices = predictor.predict(`${text} ${words.join(" ")}`, { k: CHOICES });
    if (choices.length === 0) break;
    let left = random() * choices.reduce((sum, { probability }) => sum + probability, 0);
    let chosen = 0;
    for (; chosen + 1 < choices.length && left >= choices[chosen].probability; chosen++) {
      left -= choices[chosen].probability;
    }
    words.push(choices[chosen].word);
  }
  return words;
}
