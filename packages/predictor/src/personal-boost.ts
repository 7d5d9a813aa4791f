import type { DictionaryEntry, PersonalDictionary } from "./personal-dictionary.ts";
import type { Term } from "./recent-text.ts";

/** The most mass that a person's words, and their pairs, can add to the model's 1. */
const WORD_MASS = 0.04;
const PAIR_MASS = 0.5;
/** The counts at which half of each is reached. */
const WORD_PRIOR = 300;
const PAIR_PRIOR = 2;
/** A common word has many followers, so it takes this many more pairs, times its probability, to say as much. */
const COMMON_PRIOR = 2000;

/** The mass that a personal dictionary adds to each of its words, after one token. */
export class PersonalBoost {
  readonly dictionary: PersonalDictionary;
  readonly followers: ReadonlyMap<string, number>;
  /** The sum over all words. */
  readonly mass: number;
  readonly #perOccurrence: number;
  readonly #perPair: number;

  constructor(dictionary: PersonalDictionary, last: Term) {
    this.dictionary = dictionary;
    this.followers = dictionary.followers(last.token) ?? new Map();
    const pairs = [...this.followers.values()].reduce((sum, count) => sum + count, 0);
    this.#perOccurrence = WORD_MASS / (dictionary.total + WORD_PRIOR);
    this.#perPair = PAIR_MASS / (pairs + PAIR_PRIOR + COMMON_PRIOR * last.unigram);
    this.mass = this.#perOccurrence * dictionary.total + this.#perPair * pairs;
  }

  /** The part that does not depend on the context. */
  forOccurring({ count }: DictionaryEntry): number {
    return this.#perOccurrence * count;
  }

  of(token: string): number {
    const entry = this.dictionary.find(token);
    return entry ? this.forOccurring(entry) + this.#perPair * (this.followers.get(token) ?? 0) : 0;
  }
}
