const FIRST_CAPACITY = 1024;
const EMPTY = 0;

function doubled<T extends Uint32Array | Float32Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(2 * array.length);
  larger.set(array);
  return larger;
}

/**
 * The n-grams of one order, numbered as they arrive. N-gram `i` is n-gram `prefixes[i]` of the order below followed
 * by `words[i]`, and without its first word it is n-gram `suffixes[i]` of that order. Unigrams have prefix 0.
 * The arrays grow with what is read, never by what a file's header claims.
 */
export class Level {
  size = 0;
  prefixes = new Uint32Array(FIRST_CAPACITY);
  suffixes = new Uint32Array(FIRST_CAPACITY);
  words = new Uint32Array(FIRST_CAPACITY);
  logProbabilities = new Float32Array(FIRST_CAPACITY);
  logBackoffs = new Float32Array(FIRST_CAPACITY);
  /** Open addressing, at most half full; a slot holds an n-gram's number plus one. */
  #slots = new Uint32Array(2 * FIRST_CAPACITY);

  /** The n-gram's number, or -1. */
  find(prefix: number, word: number): number {
    return this.#slots[this.#slotOf(prefix, word)] - 1;
  }

  append(prefix: number, word: number): number {
    if (this.size === this.words.length) this.#grow();
    this.prefixes[this.size] = prefix;
    this.words[this.size] = word;
    this.#slots[this.#slotOf(prefix, word)] = this.size + 1;
    return this.size++;
  }

  #slotOf(prefix: number, word: number): number {
    const mask = this.#slots.length - 1;
    const hash = Math.imul(Math.imul(prefix, 0x9e3779b1) ^ word, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const entry = this.#slots[slot];
      if (entry === EMPTY || (this.prefixes[entry - 1] === prefix && this.words[entry - 1] === word))
        return slot;
    }
  }

  #grow(): void {
    this.prefixes = doubled(this.prefixes);
    this.suffixes = doubled(this.suffixes);
    this.words = doubled(this.words);
    this.logProbabilities = doubled(this.logProbabilities);
    this.logBackoffs = doubled(this.logBackoffs);
    this.#slots = new Uint32Array(2 * this.words.length);
    for (let ngram = 0; ngram < this.size; ngram++) {
      this.#slots[this.#slotOf(this.prefixes[ngram], this.words[ngram])] = ngram + 1;
    }
  }
}

/** A backoff model under construction, in which every n-gram's prefix and suffix are always present. */
export class NgramTable {
  /** By depth: `levels[0]` holds the unigrams, each numbered by its word. */
  readonly levels: Level[];

  constructor(order: number) {
    this.levels = Array.from({ length: order }, () => new Level());
  }

  addWord(): number {
    return this.levels[0].append(0, this.levels[0].size);
  }

  /**
   * The number of the n-gram that extends `prefix` by `word`. One that is absent is added with the probability that
   * backing off gives it and a neutral backoff weight, which leaves the model's answers unchanged.
   */
  extend(depth: number, prefix: number, word: number): number {
    if (depth === 0) return word;
    const level = this.levels[depth];
    const found = level.find(prefix, word);
    if (found >= 0) return found;
    const below = this.levels[depth - 1];
    const suffix = this.extend(depth - 1, below.suffixes[prefix], word);
    const ngram = level.append(prefix, word);
    level.suffixes[ngram] = suffix;
    level.logProbabilities[ngram] = below.logBackoffs[prefix] + below.logProbabilities[suffix];
    return ngram;
  }
}
