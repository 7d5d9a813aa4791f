import {
  foldKey,
  isProse,
  isWord,
  normalizeWord,
  PLAIN_SETTINGS,
  revealsCasing,
  Tokenizer,
} from "@foreword/text";
import { DICTIONARY_VERSION, parseSavedDictionary, type SavedDictionary } from "./saved-dictionary.ts";

export const MAX_DICTIONARY_WORDS = 50_000;
const MAX_PAIRS = 100_000;
/** Making room removes this share at once, so that it is seldom done. */
const EVICTED_SHARE = 0.1;
const LONGEST_CONTEXT = 200;

export interface DictionaryEntry {
  token: string;
  key: string;
  /** As it was last written where its capitals were its own. */
  word: string;
  count: number;
}

/**
 * The words that one person writes, and the pairs they write them in. It holds only plain words: nothing that
 * might be a password, a number or an address. When full, it forgets the rarest, oldest first.
 */
export class PersonalDictionary {
  /** The sum of the words' counts. */
  total = 0;
  readonly #words = new Map<string, DictionaryEntry>();
  readonly #followers = new Map<string, Map<string, number>>();
  #pairs = 0;
  #ranked: DictionaryEntry[] | undefined;

  /** Throws a DictionaryError for anything but what `toJSON` gave, in this release or an earlier one. */
  static fromJSON(value: unknown): PersonalDictionary {
    const dictionary = new PersonalDictionary();
    dictionary.#absorb(parseSavedDictionary(value));
    return dictionary;
  }

  get size(): number {
    return this.#words.size;
  }

  /** Counts the words and pairs of `text`. What came `before` it gives the first word its context. */
  learn(text: string, before = ""): void {
    const tokenizer = new Tokenizer(PLAIN_SETTINGS);
    let previous = "";
    const read = (passage: string, counting: boolean): void => {
      for (const [chunk] of passage.matchAll(/[!-\uffff]+|[\r\n]/g)) {
        for (const spelling of isProse(chunk) ? tokenizer.chunk(chunk) : [""]) {
          const token = spelling.toLowerCase();
          if (counting && isWord(token)) {
            this.#countWord(spelling, 1, revealsCasing(previous));
            if (this.#words.has(previous)) this.#countPair(previous, token, 1);
            this.#makeRoom();
          }
          previous = token;
        }
      }
    };
    read(before.slice(-LONGEST_CONTEXT), false);
    read(text, true);
  }

  /** Adds the words of a list, spelled as given. */
  add(words: string[]): void {
    const tokenizer = new Tokenizer(PLAIN_SETTINGS);
    for (const chunk of words.flatMap((entry) => entry.split(/\s+/)).filter(isProse)) {
      for (const word of tokenizer.chunk(chunk).filter(isWord)) this.#countWord(word, 1, true);
      this.#makeRoom();
    }
  }

  remove(word: string): void {
    this.#forget(new Set([normalizeWord(word)]));
  }

  /** Adds another dictionary's counts to this one's. */
  merge(other: PersonalDictionary): void {
    this.#absorb(other.toJSON());
  }

  /** Commonest first. */
  entries(): { word: string; count: number }[] {
    return this.ranked().map(({ word, count }) => ({ word, count }));
  }

  toJSON(): SavedDictionary {
    return {
      format: "foreword-dictionary",
      version: DICTIONARY_VERSION,
      words: [...this.#words.values()].map(({ word, count }) => [word, count]),
      pairs: this.#allPairs(),
    };
  }

  /** Commonest first. */
  ranked(): readonly DictionaryEntry[] {
    this.#ranked ??= [...this.#words.values()].sort((a, b) => b.count - a.count);
    return this.#ranked;
  }

  find(token: string): DictionaryEntry | undefined {
    return this.#words.get(token);
  }

  /** How often each token followed this one. */
  followers(token: string): ReadonlyMap<string, number> | undefined {
    return this.#followers.get(token);
  }

  #absorb({ words, pairs }: SavedDictionary): void {
    for (const [word, count] of words) this.#countWord(word, count, word === normalizeWord(word));
    for (const [first, second, count] of pairs) {
      if (this.#words.has(first) && this.#words.has(second)) this.#countPair(first, second, count);
    }
    this.#makeRoom();
  }

  #countWord(word: string, count: number, ownCasing: boolean): void {
    const token = normalizeWord(word);
    const entry = this.#words.get(token) ?? { token, key: foldKey(token), word, count: 0 };
    entry.count += count;
    if (ownCasing) entry.word = word;
    this.#words.set(token, entry);
    this.total += count;
    this.#ranked = undefined;
  }

  #countPair(first: string, second: string, count: number): void {
    const followers = this.#followers.get(first) ?? new Map<string, number>();
    if (!followers.has(second)) this.#pairs++;
    this.#followers.set(first, followers.set(second, (followers.get(second) ?? 0) + count));
  }

  #allPairs(): SavedDictionary["pairs"] {
    return [...this.#followers].flatMap(([first, followers]) =>
      [...followers].map(([second, count]): [string, string, number] => [first, second, count]),
    );
  }

  #makeRoom(): void {
    if (this.#words.size > MAX_DICTIONARY_WORDS) {
      const rarest = [...this.#words.values()].sort((a, b) => a.count - b.count);
      const excess = rarest.slice(0, -MAX_DICTIONARY_WORDS * (1 - EVICTED_SHARE));
      this.#forget(new Set(excess.map(({ token }) => token)));
    }
    if (this.#pairs > MAX_PAIRS) {
      const rarest = this.#allPairs().sort((a, b) => a[2] - b[2]);
      for (const [first, second] of rarest.slice(0, -MAX_PAIRS * (1 - EVICTED_SHARE)))
        this.#forgetPair(first, second);
    }
  }

  #forget(tokens: Set<string>): void {
    for (const token of tokens) {
      this.total -= this.#words.get(token)?.count ?? 0;
      this.#words.delete(token);
    }
    for (const [first, second] of this.#allPairs()) {
      if (tokens.has(first) || tokens.has(second)) this.#forgetPair(first, second);
    }
    this.#ranked = undefined;
  }

  #forgetPair(first: string, second: string): void {
    const followers = this.#followers.get(first);
    if (followers?.delete(second)) this.#pairs--;
    if (followers?.size === 0) this.#followers.delete(first);
  }
}
