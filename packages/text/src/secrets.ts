import { splitLexemes } from "./lexemes.ts";
import { normalizeText } from "./normalize.ts";

const WORD = String.raw`\p{L}[\p{L}\p{M}]*`;
const PROSE = new RegExp(
  String.raw`^[\s"'“„«(\[¿¡*—–…-]*${WORD}(?:(?:['‐‑–—…\s-]|--|\.{3})${WORD})*[\s"'“”»)\].,;:!?*—–…\p{Extended_Pictographic}\ufe0f-]*$`,
  "u",
);
const SCRAMBLED_CASE = /\p{Ll}\p{Lu}\p{L}*\p{Ll}\p{Lu}/u;
const LONGEST_PROSE = 48;
const SHORTEST_SECRET = 6;
const WORD_BY_DIGIT_OR_SYMBOL = /\p{L}{2}[\p{N}!@#$%^&*+=_~?]+[\p{L}\p{N}]|\p{L}{3}\p{N}|\p{N}\p{L}{4}/u;

/**
 * Whether a chunk is plainly words with ordinary punctuation, and so safe to remember. Anything with digits,
 * inner symbols or scrambled capitals might be a password, a key or an address.
 */
export function isProse(chunk: string): boolean {
  return chunk.length <= LONGEST_PROSE && PROSE.test(normalizeText(chunk)) && !SCRAMBLED_CASE.test(chunk);
}

/** Narrower than "not prose": a chunk that looks like a password or a key, and not a number or an address. */
export function looksSecret(chunk: string): boolean {
  if (chunk.length < SHORTEST_SECRET || isProse(chunk)) return false;
  if (!WORD_BY_DIGIT_OR_SYMBOL.test(chunk) && !SCRAMBLED_CASE.test(chunk)) return false;
  const first = splitLexemes(normalizeText(chunk)).find(({ kind }) => kind !== "mark");
  return !["link", "email", "handle", "hashtag"].includes(first?.kind ?? "");
}
