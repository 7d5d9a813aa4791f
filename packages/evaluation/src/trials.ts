import { isWord, normalizeWord, PLAIN_SETTINGS, Tokenizer } from "@foreword/text";

/** The predictor is given the line before `start`, and wins by offering `target`. */
export interface Trial {
  start: number;
  end: number;
  /** `null` for a trial that cannot be won. */
  target: string | null;
}

const COURSE_SEPARATOR = /[^\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control}'@#\u2018\u2019\u201b]+/gu;

/** One trial for the text before each separator, so a word that ends its line is never asked for. */
export function courseTrials(line: string): Trial[] {
  const trials: Trial[] = [];
  let start = 0;
  for (const { index: end, 0: separator } of line.matchAll(COURSE_SEPARATOR)) {
    trials.push({ start, end, target: line.slice(start, end).toLowerCase() });
    start = end + separator.length;
  }
  return trials.length > 0 ? trials : [{ start: 0, end: 0, target: null }];
}

// No model's own settings are used, so that a model cannot raise its score by leaving words out.
const tokenizer = new Tokenizer(PLAIN_SETTINGS);

/** One trial for each word. Punctuation, numbers, links and handles are context only. */
export function wordTrials(line: string): Trial[] {
  const trials: Trial[] = [];
  for (const { index: offset, 0: chunk } of line.matchAll(/[!-\uffff]+/g)) {
    let from = 0;
    for (const token of tokenizer.chunk(chunk).filter(isWord)) {
      const target = normalizeWord(token);
      const span = locate(target, chunk, from);
      if (!span) continue;
      trials.push({ start: offset + span.start, end: offset + span.end, target });
      from = span.end;
    }
  }
  return trials;
}

const WORD_START = /(?<![\p{L}\p{M}\p{N}])\p{L}/gu;
const WORD_GOES_ON = /^[\p{L}\p{M}\p{N}]/u;

/** Finds a token as it was written, which may be with other apostrophes, loose accents or no last dot ("U.S"). */
function locate(token: string, chunk: string, from: number): { start: number; end: number } | undefined {
  WORD_START.lastIndex = from;
  for (let match = WORD_START.exec(chunk); match; match = WORD_START.exec(chunk)) {
    const start = match.index;
    const shortest = start + token.length - 1;
    for (let end = shortest; end <= Math.min(chunk.length, start + 3 * token.length); end++) {
      const written = normalizeWord(chunk.slice(start, end));
      const whole = written === token || (`${written}.` === token && chunk[end] !== ".");
      if (whole && !WORD_GOES_ON.test(chunk.slice(end, end + 2))) return { start, end };
    }
  }
  return undefined;
}
