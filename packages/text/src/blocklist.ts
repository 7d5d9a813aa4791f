const STRETCH = /(.)\1\1+/gu;

/**
 * Lower-case words, each of which also blocks its possessive and its stretched forms ("darnnn"), but no other word
 * that starts with it. A `*` at either end of an entry stands for any letters.
 */
export class Blocklist {
  readonly #words: Set<string>;
  readonly #pattern: RegExp | undefined;

  constructor(entries: Iterable<string>) {
    this.#words = new Set(entries);
    const patterns = [...this.#words].flatMap((entry) => {
      const [, before, letters, after] = /^(\*?)(\p{L}+)(\*?)$/u.exec(entry) ?? [];
      return before || after ? [`${before ? "" : "^"}${letters}${after ? "" : "$"}`] : [];
    });
    if (patterns.length > 0) this.#pattern = new RegExp(patterns.join("|"));
  }

  blocks(token: string): boolean {
    if (this.#words.size === 0) return false;
    const word = token.endsWith("'s") ? token.slice(0, -2) : token;
    if (this.#has(word) || (word !== token && this.#has(token))) return true;
    return (
      isStretched(word) &&
      (this.#has(word.replace(STRETCH, "$1")) || this.#has(word.replace(STRETCH, "$1$1")))
    );
  }

  #has(word: string): boolean {
    return this.#words.has(word) || (this.#pattern?.test(word) ?? false);
  }
}

function isStretched(word: string): boolean {
  for (let at = 2; at < word.length; at++)
    if (word[at] === word[at - 1] && word[at] === word[at - 2]) return true;
  return false;
}
