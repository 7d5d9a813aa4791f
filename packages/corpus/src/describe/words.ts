import type { Corpus } from "../corpus.ts";
import { readSegment, type Segment, type TokenStream } from "../token-stream.ts";
import { addTo, type Tally } from "./distribution.ts";
import type { Finding, Terms } from "./terms.ts";

/** The terms of some text, from the most frequent down. */
export interface TermCounts {
  ids: Uint32Array;
  counts: Uint32Array;
}

export interface WordSurvey {
  terms: TermCounts;
  words: number;
  /** In the words as written, before any stemming. */
  letters: number;
  sentences: number;
  /** Of the lines that have a token: the stream holds no others. */
  lineLengths: Tally;
  findings: Record<Finding, number>;
}

/**
 * One pass over the tokens gives a survey of each source, and of all together.
 * `unfinished[source][segment]` marks a piece of a huge line that goes on in the next segment.
 */
export async function surveyWords(
  corpus: Corpus,
  terms: Terms,
  unfinished: boolean[][],
): Promise<{ files: WordSurvey[]; total: WordSurvey }> {
  const { tokens, counts } = corpus.lexicon;
  const entries = Uint32Array.from(tokens.keys());
  const stream = await corpus.encode(entries, tokens.length);
  const segments = corpus.sources.map((): Segment[] => []);
  for (const segment of stream.segments) segments[segment.source].push(segment);

  const surveyor = new Surveyor(tokens, terms);
  const files = segments.map((own, source) => surveyor.survey(stream, own, unfinished[source]));
  const lineLengths: Tally = new Map();
  for (const file of files) for (const [words, lines] of file.lineLengths) addTo(lineLengths, words, lines);
  const sentences = files.reduce((sum, file) => sum + file.sentences, 0);
  return { files, total: { ...surveyor.summarise(entries.subarray(1), counts), sentences, lineLengths } };
}

/** Clears only the counts that it used, so a file costs what its text does, not what the whole lexicon does. */
class Surveyor {
  readonly #terms: Terms;
  readonly #isTerm: Uint8Array;
  readonly #letters: Uint8Array;
  readonly #entryCounts: Uint32Array;
  readonly #termCounts: Uint32Array;

  constructor(tokens: string[], terms: Terms) {
    this.#terms = terms;
    this.#isTerm = Uint8Array.from(terms.ids, (id) => Number(id > 0));
    this.#letters = Uint8Array.from(tokens, (token) => [...token].length);
    this.#entryCounts = new Uint32Array(tokens.length);
    this.#termCounts = new Uint32Array(terms.texts.length);
  }

  survey(stream: TokenStream, segments: Segment[], unfinished: boolean[]): WordSurvey {
    const counts = this.#entryCounts;
    const isTerm = this.#isTerm;
    const seen: number[] = [];
    const lineLengths: Tally = new Map();
    let sentences = 0;
    let words = 0;
    for (const [index, segment] of segments.entries()) {
      const entries = readSegment(stream, segment);
      for (let at = 1; at < entries.length; at++) {
        const entry = entries[at];
        if (entry !== 0) {
          if (counts[entry]++ === 0) seen.push(entry);
          words += isTerm[entry];
        } else if (entries[at - 1] !== 0) sentences++;
        else if (!unfinished[index]) {
          addTo(lineLengths, words);
          words = 0;
        }
      }
    }
    const survey = { ...this.summarise(seen, counts), sentences, lineLengths };
    for (const entry of seen) counts[entry] = 0;
    return survey;
  }

  summarise(
    entries: Iterable<number>,
    counts: ArrayLike<number>,
  ): Omit<WordSurvey, "sentences" | "lineLengths"> {
    const findings = { profanity: 0, numbers: 0, foreignScript: 0, outOfDictionary: 0 };
    const termCounts = this.#termCounts;
    const seen: number[] = [];
    let words = 0;
    let letters = 0;
    for (const entry of entries) {
      const count = counts[entry];
      const finding = this.#terms.findings[entry];
      const id = this.#terms.ids[entry];
      if (finding) findings[finding] += count;
      if (id === 0) continue;
      if (termCounts[id] === 0) seen.push(id);
      termCounts[id] += count;
      words += count;
      letters += count * this.#letters[entry];
    }
    const ids = Uint32Array.from(seen.sort((a, b) => termCounts[b] - termCounts[a] || a - b));
    const terms = { ids, counts: ids.map((id) => termCounts[id]) };
    for (const id of ids) termCounts[id] = 0;
    return { terms, words, letters, findings };
  }
}
