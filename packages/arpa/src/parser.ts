import { BOUNDARY_ID, LOG_ZERO, MAX_ORDER } from "@foreword/model-format";
import { SENTENCE_END, SENTENCE_START } from "./dialect.ts";
import { ArpaError } from "./errors.ts";
import { NgramTable } from "./ngram-table.ts";

const MAX_NGRAMS = 100_000_000;
const MAX_WORDS = 10_000_000;
const MAX_PREAMBLE_LINES = 1000;
/** Some toolkits round a probability of 1 up to a logarithm just above 0. */
const ROUNDING = 0.001;
const NOT_ARPA = "there is no \\data\\ line, so this is not an ARPA file; binary models cannot be imported";

export interface ParsedArpa {
  /** By word id. Id 0 stands for both sentence marks. */
  tokens: string[];
  table: NgramTable;
  lines: number;
  listed: number;
  /** Prefixes and suffixes of listed n-grams that were not listed themselves. */
  filledIn: number;
  /** N-grams that run across a sentence boundary, which no query can reach. */
  skipped: number;
}

/** Reads an ARPA file a line at a time. Lines are given without their ends, blank ones included. */
export class ArpaParser {
  readonly #name: string;
  readonly #counts: number[] = [];
  readonly #tokens = [SENTENCE_END];
  readonly #ids = new Map<string, number>();
  #read: (line: string) => void = this.#readPreamble;
  #table = new NgramTable(0);
  #lineNumber = 0;
  #order = 0;
  #entries = 0;
  #skipped = 0;
  #ended = false;

  constructor(name: string) {
    this.#name = name;
  }

  push(line: string): void {
    this.#lineNumber++;
    // Only spaces and tabs separate fields: other white space may be part of a token.
    const content = line.replace(/[ \t]+/g, " ").replace(/^ | $/g, "");
    if (content !== "" && !this.#ended) this.#read(content);
  }

  finish(): ParsedArpa {
    if (this.#read === this.#readPreamble) throw new ArpaError(`${this.#name}: ${NOT_ARPA}`);
    if (!this.#ended) this.#fail("the file stops before \\end\\; copy or write it again");
    const listed = this.#counts.reduce((sum, count) => sum + count, 0);
    const held = this.#table.levels.slice(1).reduce((sum, { size }) => sum + size, this.#counts[0]);
    const skipped = this.#skipped;
    const filledIn = held + skipped - listed;
    return { tokens: this.#tokens, table: this.#table, lines: this.#lineNumber, listed, filledIn, skipped };
  }

  #readPreamble(line: string): void {
    if (line === "\\data\\") this.#read = this.#readCount;
    else if (/^[iq]ARPA\b/.test(line))
      this.#fail("this is IRSTLM's own format; convert it with compile-lm --text=yes");
    else if (this.#lineNumber > MAX_PREAMBLE_LINES) throw new ArpaError(`${this.#name}: ${NOT_ARPA}`);
  }

  #readCount(line: string): void {
    if (line.startsWith("\\") && this.#counts.length > 0) {
      this.#table = new NgramTable(this.#counts.length);
      this.#table.addWord();
      this.#table.levels[0].logProbabilities[BOUNDARY_ID] = LOG_ZERO;
      this.#read = this.#readEntry;
      this.#readHeading(line);
      return;
    }
    const order = this.#counts.length + 1;
    const match = /^ngram ?(\d+) ?= ?(\d+)$/.exec(line);
    if (!match || Number(match[1]) !== order)
      this.#fail(`expected "ngram ${order}=<count>" but found ${quote(line)}`);
    if (order > MAX_ORDER)
      this.#fail(`the highest order supported is ${MAX_ORDER}; build a lower-order model`);
    this.#counts.push(Number(match[2]));
    if (this.#counts[0] > MAX_WORDS || this.#counts.reduce((sum, count) => sum + count) > MAX_NGRAMS) {
      this.#fail("the limits are 10 million words and 100 million n-grams; prune the model first");
    }
  }

  #readHeading(line: string): void {
    if (this.#order > 0 && this.#entries < this.#counts[this.#order - 1])
      this.#failCount(`only ${this.#entries}`);
    // A section that the header calls empty may be left out.
    const expected = (): string =>
      this.#order > this.#counts.length ? "\\end\\" : `\\${this.#order}-grams:`;
    do this.#order++;
    while (line !== expected() && this.#counts[this.#order - 1] === 0);
    if (line !== expected()) this.#fail(`expected ${expected()} but found ${quote(line)}`);
    this.#ended = this.#order > this.#counts.length;
    this.#entries = 0;
  }

  #readEntry(line: string): void {
    if (line.startsWith("\\")) {
      this.#readHeading(line);
      return;
    }
    if (++this.#entries > this.#counts[this.#order - 1]) this.#failCount("more");
    const fields = line.split(" ");
    if (fields.length <= this.#order || fields.length > this.#order + 2) {
      this.#fail(
        `expected a log probability, ${this.#order} word(s) and perhaps a backoff, but found ${quote(line)}`,
      );
    }
    const logProbability = this.#logarithm(fields[0], ROUNDING);
    const logBackoff = this.#logarithm(fields[this.#order + 1] ?? "0", -LOG_ZERO);
    const words = fields
      .slice(1, this.#order + 1)
      .map((word) => (/^<\/?S>$/.test(word) ? word.toLowerCase() : word));
    const ngram = this.#order === 1 ? this.#addWord(words[0]) : this.#addNgram(words);
    if (ngram < 0) return;
    // The two sentence marks share a unigram: only </s> is ever predicted, and only <s> is ever a context.
    const level = this.#table.levels[this.#order - 1];
    if (words.at(-1) !== SENTENCE_START) level.logProbabilities[ngram] = Math.min(0, logProbability);
    if (words.at(-1) !== SENTENCE_END) level.logBackoffs[ngram] = logBackoff;
  }

  #addWord(token: string): number {
    if (this.#ids.has(token)) this.#fail(`${quote(token)} is listed twice; remove one`);
    const id = token === SENTENCE_START || token === SENTENCE_END ? BOUNDARY_ID : this.#table.addWord();
    if (id !== BOUNDARY_ID) this.#tokens.push(token);
    this.#ids.set(token, id);
    return id;
  }

  #addNgram(words: string[]): number {
    if (words.lastIndexOf(SENTENCE_START) > 0 || words.slice(0, -1).includes(SENTENCE_END)) {
      this.#skipped++;
      return -1;
    }
    const level = this.#table.levels[this.#order - 1];
    const expected = level.size;
    let ngram = 0;
    for (const [depth, word] of words.entries()) {
      const id = this.#ids.get(word) ?? this.#fail(`${quote(word)} is not among the 1-grams; add it there`);
      ngram = this.#table.extend(depth, ngram, id);
    }
    if (ngram !== expected) this.#fail(`${quote(words.join(" "))} is listed twice; remove one`);
    return ngram;
  }

  #logarithm(field: string, max: number): number {
    const value = /^-inf(inity)?$/i.test(field) ? LOG_ZERO : Number(field);
    if (!(value <= max)) this.#fail(`${quote(field)} is not a possible base-10 logarithm here`);
    return Math.max(LOG_ZERO, value);
  }

  #failCount(found: string): never {
    const promised = `the header promises ${this.#counts[this.#order - 1]} ${this.#order}-grams`;
    this.#fail(`${promised} but there are ${found}; correct the header or write the file again`);
  }

  #fail(reason: string): never {
    throw new ArpaError(`${this.#name}, line ${this.#lineNumber}: ${reason}`);
  }
}

/** Short, and with nothing in it that a terminal would act on. */
function quote(text: string): string {
  return `"${text.slice(0, 60).replace(/\p{C}/gu, "?")}${text.length > 60 ? "…" : ""}"`;
}
