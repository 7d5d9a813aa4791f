import { BOUNDARY_ID, type Model, type ModelInfo, UNKNOWN_ID } from "@foreword/model-format";
import { BOUNDARY, capitalize, isWord, matchCase, wordInProgress } from "@foreword/text";
import { Backoff } from "./backoff.ts";
import { complete } from "./complete.ts";
import { compareRated, type Distribution } from "./distribution.ts";
import { backoffSteps, type Explanation } from "./explain.ts";
import type { PersonalDictionary } from "./personal-dictionary.ts";
import { type Candidate, Ranker } from "./ranker.ts";
import { findPhrase, sampleWords } from "./writing.ts";

export interface Suggestion {
  /** Cased as it should be inserted. */
  word: string;
  /** A score that only ranks, if the model's `info.probabilistic` is false. */
  probability: number;
  /** Of the longest n-gram that has the word. 0 for a word that the model does not know. */
  order: number;
}

export interface TokenProbability {
  token: string;
  known: boolean;
  /** Base 10. */
  logProbability: number;
}

export type NetworkStatus = "used" | "absent" | "off" | "unsupported";

export const MAX_K = 1000;

/** Every answer depends on its arguments, the blocked words and the dictionary, and never on earlier calls. */
export class Predictor {
  readonly info: ModelInfo;
  readonly network: NetworkStatus;
  readonly #model: Model;
  readonly #ranker: Ranker;
  #trieRanker: Ranker | undefined;

  constructor(model: Model, distribution: Distribution, network: NetworkStatus, adapt: boolean) {
    this.info = model.info;
    this.network = network;
    this.#model = model;
    this.#ranker = new Ranker(model, distribution, adapt);
  }

  get dictionary(): PersonalDictionary | undefined {
    return this.#ranker.dictionary;
  }

  set dictionary(dictionary: PersonalDictionary | undefined) {
    this.#ranker.dictionary = dictionary;
  }

  /** The likeliest words after the text, whose last word is taken as finished. */
  predict(text: string, { k = 3 }: { k?: number } = {}): Suggestion[] {
    return nextWords(this.#ranker, text, k);
  }

  /** Words to replace the one in progress at the end of the text, or if there is none, as `predict`. */
  suggest(text: string, { k = 3 }: { k?: number } = {}): Suggestion[] {
    checkRequest(text, k);
    const ranker = this.#ranker;
    const typed = wordInProgress(text);
    if (!typed) return nextWords(ranker, text, k);
    ranker.moveTo(text.slice(0, -typed.length));
    return complete(ranker, this.#model, typed, k).map((candidate) => present(ranker, candidate, typed));
  }

  /** The given words as the next one, best first. A blocked word gets 0. */
  score(text: string, words: readonly string[]): Suggestion[] {
    checkRequest(text, 1);
    const ranker = this.#ranker;
    const scored = words.map((word) => {
      const candidate = this.#rate(text, word.trim());
      const spelling = matchCase(candidate.spelling, word);
      return { ...candidate, suggestion: present(ranker, { ...candidate, spelling }, "") };
    });
    return scored.sort(compareRated).map(({ suggestion }) => suggestion);
  }

  /** The best suggestion and, when the model is confident, one or two words after it. */
  phrase(text: string): string[] {
    return findPhrase(this, text);
  }

  /** Words to follow the text, each drawn from the likeliest few. */
  continueText(
    text: string,
    { words = 8, random = Math.random }: { words?: number; random?: () => number } = {},
  ): string[] {
    checkRequest(text, words);
    return sampleWords(this, text, words, random);
  }

  /** As `predict`, by the trie alone. */
  continuations(text: string, { k = 3 }: { k?: number } = {}): Suggestion[] {
    this.#trieRanker ??= new Ranker(this.#model, new Backoff(this.#model), false);
    return nextWords(this.#trieRanker, text, k);
  }

  /** Why `word` has its probability after `text`. */
  explain(text: string, word: string): Explanation {
    const ranker = this.#ranker;
    const { id, probability, fromText, fromDictionary } = this.#rate(text, word);
    const shares = { backoff: 0, network: 0, text: 0, dictionary: 0 };
    if (probability > 0) {
      shares.text = fromText / probability;
      shares.dictionary = fromDictionary / probability;
      const fromModel = Math.max(0, 1 - shares.text - shares.dictionary);
      shares.network =
        fromModel *
        ranker.borrow((distribution) => {
          distribution.moveTo(ranker.text.history());
          return distribution.networkShare?.(id) ?? 0;
        });
      shares.backoff = fromModel - shares.network;
    }
    const steps = backoffSteps(this.#model, ranker.text.history(), id);
    return { word, probability: probability / ranker.mass, steps, shares };
  }

  /** Each token of a line and each sentence's end, without adaptation: what perplexity is made of. */
  logProbabilities(line: string): TokenProbability[] {
    const tokens = this.#model.tokenizer.sentences(line).flatMap((sentence) => [...sentence, BOUNDARY]);
    return this.#follow([BOUNDARY_ID, BOUNDARY_ID], tokens);
  }

  /** Never suggests this word, in any case. */
  block(word: string): void {
    this.#ranker.setBlocked(word, true);
  }

  unblock(word: string): void {
    this.#ranker.setBlocked(word, false);
  }

  /** A choice of several tokens, such as "ice cream", gets the probability of them all in turn. */
  #rate(text: string, choice: string): Candidate {
    const ranker = this.#ranker;
    const tokens = this.#model.tokenizer.sentences(choice).flat();
    const plain = tokens.length === 0 || (tokens.length === 1 && isWord(tokens[0]));
    ranker.moveTo(text);
    const candidate = ranker.rate(plain ? choice : tokens[0]);
    if (!choice.split(/[\s-]/).every((spelling) => ranker.allows({ id: UNKNOWN_ID, spelling }))) {
      return { ...candidate, spelling: choice, probability: 0, order: 0 };
    }
    if (plain) return candidate;
    const rest = this.#follow([...ranker.text.history(), candidate.id], tokens.slice(1));
    const logProbability = rest.reduce((sum, token) => sum + token.logProbability, 0);
    const share = 10 ** logProbability;
    const { probability, fromText, fromDictionary } = candidate;
    return {
      ...candidate,
      spelling: choice,
      probability: probability * share,
      fromText: fromText * share,
      fromDictionary: fromDictionary * share,
    };
  }

  #follow(history: number[], tokens: string[]): TokenProbability[] {
    return this.#ranker.borrow((distribution) =>
      tokens.map((token) => {
        const id = this.#model.vocabulary.idOf(token);
        distribution.moveTo(history);
        history.push(id);
        return {
          token,
          known: id !== UNKNOWN_ID,
          logProbability: Math.log10(distribution.rate(id).probability),
        };
      }),
    );
  }
}

function nextWords(ranker: Ranker, text: string, k: number): Suggestion[] {
  checkRequest(text, k);
  ranker.moveTo(text);
  return ranker.best("", k).map((candidate) => present(ranker, candidate, ""));
}

/** Once a word is begun, the writer has chosen its capitals. Before that, the sentence does. */
function present(
  { text, mass }: Ranker,
  { spelling, probability, order }: Candidate,
  typed: string,
): Suggestion {
  const cased = typed ? matchCase(spelling, typed) : text.opensSentence ? capitalize(spelling) : spelling;
  const curly = typed.includes("’") || (text.curly && !typed.includes("'"));
  return { word: curly ? cased.replaceAll("'", "’") : cased, probability: probability / mass, order };
}

function checkRequest(text: string, k: number): void {
  if (typeof text !== "string") throw new TypeError("The text must be a string.");
  if (!Number.isInteger(k) || k < 1 || k > MAX_K) {
    throw new RangeError(`The number of words must be a whole number from 1 to ${MAX_K}.`);
  }
}
