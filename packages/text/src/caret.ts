import { MAX_WORD_LENGTH } from "./tokens.ts";

const WORD_PART = String.raw`[\p{L}\p{M}\p{N}'‘’ʼ\u200c\u200d]`;
/** Matched backwards from the caret, so the cost does not grow with the text. */
const BEFORE_CARET = new RegExp(String.raw`(?<=([\p{L}\p{N}]${WORD_PART}{0,${MAX_WORD_LENGTH}}))`, "uy");
const IN_ADDRESS = /(?<=(?:[@#]|:\/\/|www\.)\S{0,200})/iy;
const STARTS_WITH_NUMBER = /^\p{N}/u;
const AFTER_CARET = /^(?:[\p{L}\p{M}\p{N}]|['’ʼ](?=\p{L}))*/u;

/** The unfinished word that ends `text`. Empty after a space or a mark, and in a number or an address. */
export function wordInProgress(text: string): string {
  if (text.endsWith(" ")) return "";
  BEFORE_CARET.lastIndex = text.length;
  const word = BEFORE_CARET.exec(text)?.[1] ?? "";
  IN_ADDRESS.lastIndex = text.length;
  return STARTS_WITH_NUMBER.test(word) || IN_ADDRESS.test(text) ? "" : word;
}

/** The rest of the word that the caret is in, given the text after the caret. */
export function wordRemainder(text: string): string {
  return AFTER_CARET.exec(text.slice(0, MAX_WORD_LENGTH))?.[0] ?? "";
}
