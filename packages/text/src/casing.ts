import { GAP, isWord, NUMBER } from "./tokens.ts";

const WITHIN_SENTENCE = new Set([",", "-", NUMBER, GAP]);
const STARTS_UPPER = /^\p{Lu}/u;
const SHOUTED = /^\p{Lu}\P{Ll}*\p{Lu}\P{Ll}*$/u;

/** Gives a word a first capital, unless it has its own casing, like "iPhone". */
export function capitalize(word: string): string {
  return word === word.toLowerCase() ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

/** Adds the capitals that the writer chose: after "Gar" it is "Garden", and after "GAR" it is "GARDEN". */
export function matchCase(word: string, typed: string): string {
  if (!STARTS_UPPER.test(typed)) return word;
  return SHOUTED.test(typed) ? word.toUpperCase() : capitalize(word);
}

/**
 * Whether the word after this token shows its own casing. After a full stop, a quote, a colon or a dash, a
 * capital may only mark a beginning.
 */
export function revealsCasing(previousToken: string): boolean {
  return isWord(previousToken) || WITHIN_SENTENCE.has(previousToken);
}

/** The best guess at the casing of a word that was only seen where a capital says nothing. */
export function withoutSentenceCapital(word: string): string {
  return /^I(?:'|$)|.\p{Lu}/u.test(word) ? word : word.toLowerCase();
}
