/** Ends a sentence, and stands before the next one as its context. */
export const BOUNDARY = "</s>";
/** A word outside the vocabulary. */
export const UNKNOWN = "<unk>";
/** Where cleaning removed something, so that the words on either side do not become neighbours. */
export const GAP = "<gap>";
export const NUMBER = "<num>";
export const LINK = "<url>";
export const EMAIL = "<email>";
export const HANDLE = "<handle>";
export const HASHTAG = "<tag>";
export const EMOJI = "<emoji>";
export const OTHER_SYMBOL = "<sym>";

/** In UTF-16 code units. A longer run of letters is not a word, and becomes a gap. */
export const MAX_WORD_LENGTH = 64;

const STARTS_WITH_LETTER = /^\p{L}/u;

/** Words can be suggested. The other tokens, punctuation and placeholders, are only context. */
export function isWord(token: string): boolean {
  const first = token.charCodeAt(0);
  return first < 0x80 ? (first | 0x20) >= 0x61 && (first | 0x20) <= 0x7a : STARTS_WITH_LETTER.test(token);
}
