import { BOUNDARY_ID, type Model, UNKNOWN_ID } from "@foreword/model-format";
import { BOUNDARY, foldKey, isProse, isWord } from "@foreword/text";

/** Between this many characters before the caret and half as many again are read, however long the text is. */
const WINDOW = 4000;
/** The cache of chunks starts afresh when it holds this much text. */
const CACHE_CHARACTERS = 30_000;
const SHORTEST_PHRASE = 3;
const STARTS_LOWER = /^\s*\p{Ll}/u;
const HAS_CONTENT = /[\p{L}\p{N}]/u;
const CURLY_APOSTROPHE = /\p{L}’/u;

/** A distinct token of the text. There is one object for each, so terms are compared by identity. */
export interface Term {
  token: string;
  key: string;
  id: number;
  /** Its probability with no context, or 0 if the model does not know it. */
  unigram: number;
  /** Scratch space: its place among the echoes, when it was last one. */
  slot: number;
}

/** One occurrence of a term. */
export interface Mention {
  term: Term;
  /** As it was typed. Absent for symbols and for anything that might be private, which are never offered back. */
  spelling: string | undefined;
}

interface Chunk {
  mentions: Mention[];
  /** Whether a sentence is about to begin after it. Undefined if it leaves that as it was, as a quote does. */
  opensSentence: boolean | undefined;
  /** Undefined if it has no apostrophe. */
  curly: boolean | undefined;
}

/**
 * The end of a text, tokenized. What it holds depends on that text alone, but when the text extends the last one,
 * as it does in typing, only the new part is read.
 */
export class RecentText {
  readonly mentions: Mention[] = [];
  /** The probability of some unknown word, with no context. */
  readonly unknownUnigram: number;
  opensSentence = true;
  /** Whether the writer's last apostrophe was a curly one. */
  curly = false;
  readonly #ids: number[] = [];
  readonly #model: Model;
  readonly #chunks = new Map<string, Chunk>();
  readonly #terms = new Map<string, Term>();
  readonly #boundary: Mention;
  #cachedCharacters = 0;
  /** The state after the last whole chunk, which later typing cannot change. */
  #settled = { text: "", length: 0, opensSentence: true, curly: false };

  constructor(model: Model) {
    this.#model = model;
    this.unknownUnigram = model.trie[0].probabilities.get(UNKNOWN_ID);
    this.#boundary = { term: this.#newTerm(BOUNDARY), spelling: undefined };
  }

  read(whole: string): void {
    const text = lastWindow(whole);
    if (this.#cachedCharacters > CACHE_CHARACTERS) {
      this.#cachedCharacters = 0;
      this.#chunks.clear();
      this.#terms.clear();
      this.#settled.length = 0;
    }
    if (this.#settled.length === 0 || text.slice(0, this.#settled.text.length) !== this.#settled.text) {
      this.#settled = { text: "", length: 0, opensSentence: true, curly: false };
    }
    const settled = this.#settled;
    while (this.#ids.length > settled.length) {
      this.#ids.pop();
      this.mentions.pop();
    }
    this.opensSentence = settled.opensSentence;
    this.curly = settled.curly;
    if (settled.length === 0) this.#endLine();

    let start = settled.text.length;
    for (let at = start; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > 0x20) continue;
      if (at > start) this.#addChunk(text.slice(start, at));
      if (code === 0x0a || code === 0x0d) this.#endLine();
      start = at + 1;
    }
    settled.text = text.slice(0, start);
    settled.length = this.#ids.length;
    settled.opensSentence = this.opensSentence;
    settled.curly = this.curly;
    if (start < text.length) this.#addChunk(text.slice(start));
  }

  /**
   * The ids to predict from. A few words that start in lower case, such as "as soon as", are more often a phrase
   * cut from a sentence than the start of one, so they get no boundary before them.
   */
  history(): readonly number[] {
    const isPhrase = this.#ids.length >= 2 + SHORTEST_PHRASE && STARTS_LOWER.test(this.#settled.text);
    return isPhrase ? this.#ids.slice(2) : this.#ids;
  }

  /** The term for a token that may be in the text. */
  find(token: string): Term | undefined {
    return this.#terms.get(token);
  }

  #endLine(): void {
    const ids = this.#ids;
    while (ids.at(-1) !== BOUNDARY_ID || ids.at(-2) !== BOUNDARY_ID) this.#add(this.#boundary);
    this.opensSentence = true;
  }

  #addChunk(text: string): void {
    const chunk = this.#chunks.get(text) ?? this.#newChunk(text);
    for (const mention of chunk.mentions) {
      if (mention !== this.#boundary || this.#ids[this.#ids.length - 1] !== BOUNDARY_ID) this.#add(mention);
    }
    this.opensSentence = chunk.opensSentence ?? this.opensSentence;
    this.curly = chunk.curly ?? this.curly;
  }

  #add(mention: Mention): void {
    this.mentions.push(mention);
    this.#ids.push(mention.term.id);
  }

  #newChunk(slice: string): Chunk {
    // A slice would keep alive the whole text that it was cut from. Joining and cutting again makes a copy.
    const text = slice.length > 12 ? ` ${slice}`.slice(1) : slice;
    const spellings = this.#model.tokenizer.chunk(text);
    const prose = isProse(text);
    const ends = spellings.at(-1) === BOUNDARY;
    const chunk = {
      mentions: spellings.map((spelling) => {
        if (spelling === BOUNDARY) return this.#boundary;
        const token = spelling.toLowerCase();
        const term = this.#terms.get(token) ?? this.#newTerm(token);
        return { term, spelling: prose && isWord(token) ? spelling : undefined };
      }),
      opensSentence: ends || (prose || HAS_CONTENT.test(text) ? false : undefined),
      curly: text.includes("'") ? false : CURLY_APOSTROPHE.test(text) || undefined,
    };
    this.#chunks.set(text, chunk);
    this.#cachedCharacters += text.length;
    return chunk;
  }

  #newTerm(token: string): Term {
    const id = this.#model.vocabulary.idOf(token);
    const unigram = id === UNKNOWN_ID ? 0 : this.#model.trie[0].probabilities.get(id);
    const term = { token, key: foldKey(token), id, unigram, slot: 0 };
    this.#terms.set(token, term);
    return term;
  }
}

/** The window's start moves in steps, so that it mostly stays put as the text grows, and never cuts a chunk. */
function lastWindow(text: string): string {
  const step = WINDOW / 2;
  const start = Math.floor((text.length - WINDOW) / step) * step;
  if (start <= 0) return text;
  const window = text.slice(start);
  return window.slice(window.search(/[^!-\uffff]/) + 1);
}
