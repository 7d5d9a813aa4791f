import { normalizeText } from "./normalize.ts";

const WORD = String.raw`\p{L}[\p{L}\p{M}]*`;
const PROSE = new RegExp(
  String.raw`^[\s"'“„«(\[¿¡*—–…-]*${WORD}(?:(?:['‐‑–—…\s-]|--|\.{3})${WORD})*[\s"'“”»)\].,;:!?*—–…\p{Extended_Pictographic}\ufe0f-]*$`,
  "u",
);
const SCRAMBLED_CASE = /\p{Ll}\p{Lu}\p{L}*\p{Ll}\p{Lu}/u;
const LONGEST_PROSE = 48;

/**
 * Whether a chunk is plainly words with ordinary punctuation, and so safe to remember. Anything with digits,
 * inner symbols or scrambled capitals might be a password, a key or an address.
 */
export function isProse(chunk: string): boolean {
  return chunk.length <= LONGEST_PROSE && PROSE.test(normalizeText(chunk)) && !SCRAMBLED_CASE.test(chunk);
}
