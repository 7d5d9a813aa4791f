import type { Suggestion } from "@foreword/predictor";
import { wordInProgress } from "@foreword/text";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const KEYS_IN_WORD = [...LETTERS, ..."' ,."];
const KEYS_BETWEEN_WORDS = [...LETTERS, ...LETTERS.toUpperCase(), " "];
/** Enough to answer a run of backspaces. */
const REMEMBERED_TEXTS = 12;
/** Leaves the processor to the frame that is being drawn. */
const START_DELAY_MS = 10;

/** The suggestions for `text` with each of `endings` added to it. */
type Ask = (text: string, endings: string[], k: number) => Promise<Suggestion[][]>;

interface Known {
  text: string;
  k: number;
  /** By the key that follows the text, with "" for none. */
  answers: Map<string, Suggestion[]>;
}

/**
 * Has the suggestions ready before the key is pressed. A browser paints a typed letter before it delivers any
 * message from a worker, so an answer that is asked for after the key is always a frame late.
 */
export class LookAhead {
  readonly #ask: Ask;
  /** Newest first. */
  #known: Known[] = [];

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  /** A prepared answer comes by a promise that is already settled, and so within the key's own task. */
  async suggest(text: string, k: number): Promise<Suggestion[]> {
    const prepared = this.#prepared(text, k);
    const known: Known = { text, k, answers: new Map() };
    this.#known = [known, ...this.#known.slice(0, REMEMBERED_TEXTS - 1)];
    const suggestions = prepared ?? (await this.#ask(text, [""], k))[0];
    known.answers.set("", suggestions);
    setTimeout(() => this.#prepare(known), START_DELAY_MS);
    return suggestions;
  }

  /** For when the same text would now get other answers. Those still on their way are dropped too. */
  forget(): void {
    this.#known = [];
  }

  async #prepare(known: Known): Promise<void> {
    // Keys that come faster than the answers would otherwise pile up work that nobody needs.
    if (known !== this.#known[0]) return;
    const keys = wordInProgress(known.text) ? KEYS_IN_WORD : KEYS_BETWEEN_WORDS;
    const answers = await this.#ask(known.text, keys, known.k);
    for (const [index, key] of keys.entries()) known.answers.set(key, answers[index]);
  }

  #prepared(text: string, k: number): Suggestion[] | undefined {
    for (const known of this.#known) {
      const answer = known.k === k && known.answers.get(text.slice(known.text.length));
      if (answer && text.startsWith(known.text)) return answer;
    }
    return undefined;
  }
}
