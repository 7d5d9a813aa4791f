const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
const LABEL = String.raw`[\p{L}\p{N}-]{1,63}`;
const LINK_TAIL = String.raw`(?:\S*[^\s.,;:!?'"”»)\]…])?`;
const DOMAINS = "com|org|net|edu|gov|info|biz|io|co|ly|tv|fm|uk|ca|au|de|fi|ru|рф";

/** Tried in this order at each position. Every scan that can fail is bounded, so matching is linear. */
const PATTERNS = {
  email: String.raw`[\p{L}\p{N}][\p{L}\p{N}._+-]{0,63}@${LABEL}(?:\.${LABEL}){1,8}`,
  link: String.raw`(?:[A-Za-z]{3,5}://|[Ww]{3}\.(?=${LETTER}))${LINK_TAIL}|(?:${LABEL}\.){1,4}(?:${DOMAINS})(?!${LETTER})(?:/${LINK_TAIL})?`,
  handle: String.raw`(?<!${LETTER})@[\p{L}\p{N}_]+`,
  hashtag: String.raw`(?<!${LETTER})#\p{L}[\p{L}\p{M}\p{N}_]*`,
  emoji: String.raw`(?:[:;=]['-]?(?:[()]+|[DPp/](?!${LETTER}))|<3+(?!\d)|[\p{Extended_Pictographic}\p{Regional_Indicator}][\p{Emoji_Modifier}\ufe0f\u200d]*)+`,
  masked: String.raw`\p{L}{1,12}\*{1,12}\p{L}+|\p{L}{1,2}\*{2,}`,
  dotted: String.raw`\p{L}(?:\.\p{L}){1,8}(?!${LETTER}|')(?:\.(?!\.))?`,
  number: String.raw`(?:(?<!${LETTER})\.)?\p{N}+(?:[.,:/]\p{N}+)*${LETTER}*(?:'s(?!${LETTER}))?`,
  word: String.raw`\p{L}(?:${LETTER}|['\u200c\u200d](?=\p{L}))*`,
  ellipsis: String.raw`(?:\.\.|…)[.…]*`,
  terminal: "[.!?。！？؟।]+",
  dash: "-{2,}|[–—―]+",
  mark: String.raw`[^\s\p{C}\p{M}']`,
};

export type LexemeKind = keyof typeof PATTERNS;

export interface Lexeme {
  kind: LexemeKind;
  text: string;
}

const KINDS = Object.keys(PATTERNS) as LexemeKind[];
const ANY_LEXEME = anyOf(KINDS);
/** Looking for an address takes most of the time, and most text plainly has none. */
const MAYBE_ADDRESS = /@|:\/\/|\.[^.]/;
const ADDRESSLESS_LEXEME = anyOf(KINDS.filter((kind) => kind !== "email" && kind !== "link"));
const ONLY_LETTERS = /^\p{L}+$/u;

function anyOf(kinds: LexemeKind[]): { kinds: LexemeKind[]; pattern: RegExp } {
  return { kinds, pattern: new RegExp(kinds.map((kind) => `(${PATTERNS[kind]})`).join("|"), "gu") };
}

/** Splits normalised text without spaces into words, numbers, links and marks. Single quotes are dropped. */
export function splitLexemes(text: string): Lexeme[] {
  if (ONLY_LETTERS.test(text)) return [{ kind: "word", text }];
  const lexemes: Lexeme[] = [];
  const { kinds, pattern } = MAYBE_ADDRESS.test(text) ? ANY_LEXEME : ADDRESSLESS_LEXEME;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    let group = 1;
    while (match[group] === undefined) group++;
    lexemes.push({ kind: kinds[group - 1], text: match[0] });
  }
  return lexemes;
}
