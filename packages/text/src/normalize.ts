const NOT_ASCII = /[^ -_a-~]/;
const NOT_PLAIN_KEY = /[^a-z]/;
const APOSTROPHE = /[\u0091\u0092`´ʼ‘’‛′]/g;
const INVISIBLE = /[\u00ad\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
/** Windows-1252 punctuation that was once read as Latin-1, and so left as control characters. */
const MISREAD_PUNCTUATION: Record<string, string> = {
  "\u0085": "…",
  "\u0093": "“",
  "\u0094": "”",
  "\u0096": "–",
  "\u0097": "—",
};

/** Gives one spelling to text that looks the same: NFC, straight apostrophes, no invisible marks. */
export function normalizeText(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text
    .replace(APOSTROPHE, "'")
    .replace(INVISIBLE, "")
    .replace(/[\u0080-\u009f]/g, (control) => MISREAD_PUNCTUATION[control] ?? " ")
    .normalize("NFC");
}

/** The token for a word, however it was typed. */
export function normalizeWord(word: string): string {
  return normalizeText(word).toLowerCase();
}

/**
 * What a hurried typist would enter for a word: no capitals, accents, apostrophes or dots.
 * The key of a prefix is a prefix of the key. Model files are sorted by it, so it is part of their format.
 */
export function foldKey(word: string): string {
  if (!NOT_PLAIN_KEY.test(word)) return word;
  const token = normalizeWord(word);
  if (!NOT_PLAIN_KEY.test(token)) return token;
  return token
    .normalize("NFD")
    .replace(/['.]|[\u0300-\u036f]/g, "")
    .replaceAll("ς", "σ");
}
