import { BOUNDARY_ID, LOG_ZERO, type PlainLevel, readModel, unpackTrie } from "@foreword/model-format";
import { normalizeWord } from "@foreword/text";
import { SENTENCE_END, SENTENCE_START } from "./dialect.ts";

const PIECE_LENGTH = 1 << 16;

export interface ExportOptions {
  /** Write each word's usual spelling ("I", "Monday") in place of its lower-case token. */
  cased?: boolean;
}

/** A model's n-grams as pieces of ARPA text. The model is checked at once; the text is made as it is asked for. */
export function exportArpa(bytes: Uint8Array, { cased = false }: ExportOptions = {}): Iterable<string> {
  const { vocabulary, trie } = readModel(bytes);
  const tokens = Array.from({ length: vocabulary.size }, (_, id) => vocabulary.spelling(id));
  const levels = unpackTrie(trie).filter(({ words }) => words.length > 0);
  return inPieces(arpaLines(levels, cased ? tokens : tokens.map(normalizeWord)));
}

function* arpaLines(levels: PlainLevel[], tokens: string[]): Generator<string> {
  yield "\\data\\";
  // The boundary's one unigram is written as two.
  yield* levels.map(({ words }, depth) => `ngram ${depth + 1}=${words.length + (depth === 0 ? 1 : 0)}`);
  for (const [depth, { words, logProbabilities, logBackoffs }] of levels.entries()) {
    yield `\n\\${depth + 1}-grams:`;
    const backoffOf = (ngram: number): string =>
      depth + 1 < levels.length ? `\t${decimal(logBackoffs[ngram])}` : "";
    if (depth === 0) yield `${LOG_ZERO}\t${SENTENCE_START}${backoffOf(BOUNDARY_ID)}`;
    const contextOf = contextReader(levels, tokens, depth);
    for (let ngram = 0; ngram < words.length; ngram++) {
      const ending = words[ngram] === BOUNDARY_ID ? SENTENCE_END : tokens[words[ngram]] + backoffOf(ngram);
      yield `${decimal(Math.min(0, logProbabilities[ngram]))}\t${contextOf(ngram)}${ending}`;
    }
  }
  yield "\n\\end\\";
}

/** Gives the words before an n-gram's last, each with a space after it. N-grams must be asked for in order. */
function contextReader(levels: PlainLevel[], tokens: string[], depth: number): (ngram: number) => string {
  if (depth === 0) return () => "";
  const { words, childOffsets } = levels[depth - 1];
  const contextOfPrefix = contextReader(levels, tokens, depth - 1);
  let prefix = -1;
  let context = "";
  return (ngram) => {
    if (ngram < childOffsets[prefix + 1]) return context;
    while (ngram >= childOffsets[prefix + 1]) prefix++;
    context = `${contextOfPrefix(prefix)}${words[prefix] === BOUNDARY_ID ? SENTENCE_START : tokens[words[prefix]]} `;
    return context;
  };
}

/** Six places hold all that a 32-bit logarithm knows, and never need an exponent. */
function decimal(logarithm: number): number {
  return Math.round(Math.max(LOG_ZERO, logarithm) * 1e6) / 1e6;
}

function* inPieces(lines: Iterable<string>): Generator<string> {
  let piece = "";
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}
