import {
  type Explanation,
  loadPredictor,
  type PersonalDictionary,
  type Predictor,
  type Suggestion,
} from "@foreword/predictor";
import { readDictionary } from "./dictionary-store.ts";

/** What the page needs to know about the model in use. */
export interface ModelSummary {
  /** The name of the user's own file. The built-in model has none. */
  fileName?: string;
  probabilistic: boolean;
  network: Predictor["network"];
}

export interface LearnedWords {
  total: number;
  matching: number;
  words: ReturnType<PersonalDictionary["entries"]>;
}

/** Everything the page asks of a predictor. It runs in a worker, and answers nothing until it has a model. */
export class Engine {
  #builtIn: Predictor | undefined;
  #own: { predictor: Predictor; fileName: string } | undefined;
  #blocked: string[] = [];
  #dictionary: PersonalDictionary | undefined;
  #usesDictionary = false;

  get #predictor(): Predictor | undefined {
    return this.#own?.predictor ?? this.#builtIn;
  }

  async loadBuiltIn(bytes: ArrayBuffer): Promise<void> {
    this.#builtIn = await loadPredictor(bytes);
    this.#personalize();
  }

  /** A file that fails to load changes nothing. */
  async openOwn(file: File): Promise<void> {
    const response = new Response(file, { headers: { "Content-Length": String(file.size) } });
    this.#own = { predictor: await loadPredictor(response), fileName: file.name };
    this.#personalize();
  }

  closeOwn(): void {
    this.#own = undefined;
  }

  summary(): ModelSummary | undefined {
    if (!this.#predictor) return undefined;
    const { info, network } = this.#predictor;
    return { fileName: this.#own?.fileName, probabilistic: info.probabilistic, network };
  }

  /** The suggestions for the text with each of `endings` added to it. */
  suggest(text: string, endings: string[], k: number): Suggestion[][] {
    return endings.map((ending) => this.#predictor?.suggest(text + ending, { k }) ?? []);
  }

  predict(text: string, k: number): Suggestion[] {
    return this.#predictor?.predict(text, { k }) ?? [];
  }

  score(text: string, words: string[]): Suggestion[] {
    return this.#predictor?.score(text, words) ?? [];
  }

  continuations(text: string, k: number): Suggestion[] {
    return this.#predictor?.continuations(text, { k }) ?? [];
  }

  phrase(text: string): string[] {
    return this.#predictor?.phrase(text) ?? [];
  }

  continueText(text: string): string[] {
    return this.#predictor?.continueText(text) ?? [];
  }

  explain(text: string, word: string): Explanation | undefined {
    return this.#predictor?.explain(text, word);
  }

  setBlocked(words: string[]): void {
    for (const predictor of this.#loaded()) for (const word of this.#blocked) predictor.unblock(word);
    this.#blocked = words;
    this.#personalize();
  }

  /** The dictionary can be listed either way. */
  suggestFromDictionary(used: boolean): void {
    this.#usesDictionary = used;
    this.#personalize();
  }

  async loadDictionary(): Promise<void> {
    this.#dictionary = await readDictionary();
    this.#personalize();
  }

  /** Follows a small change to the stored dictionary without reading all of it again. */
  learn(text: string, before: string): void {
    this.#dictionary?.learn(text, before);
  }

  learnedWords(filter: string, limit: number): LearnedWords {
    const all = this.#dictionary?.entries() ?? [];
    const wanted = filter.trim().toLowerCase();
    const matching = all.filter(({ word }) => word.toLowerCase().includes(wanted));
    return { total: all.length, matching: matching.length, words: matching.slice(0, limit) };
  }

  #loaded(): Predictor[] {
    return [this.#builtIn, this.#own?.predictor].filter((predictor) => predictor !== undefined);
  }

  #personalize(): void {
    for (const predictor of this.#loaded()) {
      predictor.dictionary = this.#usesDictionary ? this.#dictionary : undefined;
      for (const word of this.#blocked) predictor.block(word);
    }
  }
}
