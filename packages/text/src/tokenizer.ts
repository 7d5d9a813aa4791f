import { Blocklist } from "./blocklist.ts";
import { matchCase } from "./casing.ts";
import { type Lexeme, type LexemeKind, splitLexemes } from "./lexemes.ts";
import { normalizeText } from "./normalize.ts";
import type { TokenizerSettings } from "./settings.ts";
import {
  BOUNDARY,
  EMAIL,
  EMOJI,
  GAP,
  HANDLE,
  HASHTAG,
  LINK,
  MAX_WORD_LENGTH,
  NUMBER,
  OTHER_SYMBOL,
} from "./tokens.ts";

const PLACEHOLDERS: Partial<Record<LexemeKind, string>> = {
  email: EMAIL,
  link: LINK,
  handle: HANDLE,
  hashtag: HASHTAG,
  emoji: EMOJI,
  masked: GAP,
};
const KEPT_MARKS = ",;:()/&%$€£*+=@#";
const QUOTES = '"“”„«»';
/** Marks that may stand between a full stop and the end of its sentence. */
const CLOSERS = `${QUOTES})]`;
/** Marks that show that the sentence goes on, as in `"Why?", she asked`. */
const CONTINUERS = ",;:";
/** So long a run with no space is data, not prose, and its pieces could fill the memory. */
const LONGEST_CHUNK = 100_000;
const INITIAL = /^(?!I)\p{Lu}$/u;
const INNER_SPACE = /[\s\u200b]/;
const SPACES = /[^!-\uffff]+/;

/**
 * The one tokenizer, for training and for typing.
 *
 * A chunk is a run of characters above U+0020. Its tokens never depend on its neighbours, so that a reader of
 * much text can tokenize each distinct chunk once, and text before a caret reads as it would in a corpus.
 */
export class Tokenizer {
  readonly #settings: TokenizerSettings;
  readonly #abbreviations: Set<string>;
  readonly #blocklist: Blocklist;
  readonly #stopWords: Set<string>;
  readonly #expansions: Map<string, string>;
  readonly #foreignLetter: RegExp | undefined;

  constructor(settings: TokenizerSettings) {
    this.#settings = settings;
    this.#abbreviations = new Set(settings.abbreviations);
    this.#blocklist = new Blocklist(settings.blockedWords);
    this.#stopWords = new Set(settings.stopWords);
    this.#expansions = new Map(Object.entries(settings.expansions));
    if (settings.script) this.#foreignLetter = new RegExp(`(?!\\p{Script=${settings.script}})\\p{L}`, "u");
  }

  /** The lower-case tokens of each sentence. A line break ends a sentence. */
  sentences(text: string): string[][] {
    const sentences: string[][] = [[]];
    for (const line of text.split(/[\r\n]/)) {
      for (const token of [...line.split(SPACES).flatMap((chunk) => this.chunk(chunk)), BOUNDARY]) {
        if (token === BOUNDARY) sentences.push([]);
        else sentences[sentences.length - 1].push(token.toLowerCase());
      }
    }
    return sentences.filter((sentence) => sentence.length > 0);
  }

  /** The tokens of one chunk, cased as written, with BOUNDARY wherever a sentence ends. */
  chunk(chunk: string): string[] {
    const tokens: string[] = [];
    const text = normalizeText(chunk);
    for (const part of INNER_SPACE.test(text) ? text.split(INNER_SPACE) : [text]) {
      if (part.length > LONGEST_CHUNK) tokens.push(GAP);
      else this.#addLexemes(splitLexemes(part), tokens);
    }
    return tokens;
  }

  #addLexemes(lexemes: Lexeme[], tokens: string[]): void {
    let ending = false;
    for (let index = 0; index < lexemes.length; index++) {
      const { kind, text } = lexemes[index];
      if (ending && kind !== "terminal" && !CLOSERS.includes(text)) {
        if (!CONTINUERS.includes(text)) tokens.push(BOUNDARY);
        ending = false;
      }
      const abbreviated = lexemes[index + 1]?.text === "." && this.#isAbbreviation(text);
      const expansion = this.#expansion(abbreviated ? `${text}.` : text) ?? this.#expansion(text);
      if (expansion) for (const word of matchCase(expansion, text).split(" ")) this.#addWord(word, tokens);
      else this.#addLexeme(lexemes[index], index === 0, tokens);
      if (abbreviated) index++;
      ending ||= kind === "terminal";
    }
    if (ending) tokens.push(BOUNDARY);
  }

  #isAbbreviation(text: string): boolean {
    return INITIAL.test(text) || this.#abbreviations.has(text.toLowerCase());
  }

  #expansion(text: string): string | undefined {
    return this.#expansions.size > 0 ? this.#expansions.get(text.toLowerCase()) : undefined;
  }

  #addLexeme(lexeme: Lexeme, leading: boolean, tokens: string[]): void {
    const { kind, text } = lexeme;
    const placeholder = PLACEHOLDERS[kind];
    if (kind === "word") this.#addWord(text, tokens);
    else if (kind === "dotted") this.#addWord(text.endsWith(".") ? text : `${text}.`, tokens);
    else if (kind === "number") tokens.push(this.#settings.keepNumbers ? NUMBER : GAP);
    else if (placeholder) tokens.push(placeholder);
    else if (this.#settings.keepPunctuation) {
      const mark = punctuation(lexeme, leading);
      if (mark !== tokens[tokens.length - 1]) tokens.push(mark);
    }
  }

  #addWord(word: string, tokens: string[]): void {
    const token = word.toLowerCase();
    if (this.#stopWords.has(token)) return;
    const removed =
      token.length > MAX_WORD_LENGTH || this.#blocklist.blocks(token) || this.#foreignLetter?.test(word);
    tokens.push(removed ? GAP : word);
  }
}

/** Reduces the world's punctuation to the few marks that say something about the next word. */
function punctuation({ kind, text }: Lexeme, leading: boolean): string {
  if (kind === "ellipsis") return "…";
  if (kind === "terminal") return /[?？؟]/.test(text) ? "?" : /[!！]/.test(text) ? "!" : ".";
  if (kind === "dash") return "—";
  if ("-‐‑".includes(text)) return leading ? "—" : "-";
  if (QUOTES.includes(text)) return leading ? "“" : "”";
  if ("[{".includes(text)) return "(";
  if ("]}".includes(text)) return ")";
  return KEPT_MARKS.includes(text) ? text : OTHER_SYMBOL;
}
