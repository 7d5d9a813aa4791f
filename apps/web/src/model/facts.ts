import type { BackoffStep, ModelInfo, Predictor, Suggestion } from "@foreword/predictor";

/** What the browser is told of the model. The tokenizer's word lists, profanity among them, stay behind. */
export type ModelFacts = Omit<ModelInfo, "settings">;

export interface Example {
  text: string[];
  word: string;
  /** From the longest context down to none. */
  steps: BackoffStep[];
  suggestions: Suggestion[];
}

const EXAMPLE_WORDS = 4;

/** A phrase that the model writes itself, so that it suits any corpus, and how it weighs the word after it. */
export function workedExample(predictor: Predictor): Example {
  const text: string[] = [];
  const next = (): string => predictor.continuations(text.join(" "), { k: 1 })[0].word;
  while (text.length < EXAMPLE_WORDS) text.push(next());
  const suggestions = predictor.predict(text.join(" "), { k: 3 });
  const [{ word }] = suggestions;
  return { text, word, steps: predictor.explain(`${text.join(" ")} `, word).steps, suggestions };
}
