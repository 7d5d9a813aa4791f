import { forEachSegment, type Ids, type TokenStream } from "../token-stream.ts";

export const MAX_ORDER = 6;

export interface Survey {
  /** By id. Id 0 has the number of sentences. */
  counts: Float64Array;
  /** `windows[n]` is the number of places where n tokens fit inside one sentence. */
  windows: Float64Array;
}

export function survey(stream: TokenStream): Survey {
  const result = emptySurvey(stream.size);
  forEachSegment(stream, 0, (ids, { length }) => tally(ids, length, result));
  return result;
}

export function sumSurveys(surveys: Survey[], size: number): Survey {
  const sum = emptySurvey(size);
  for (const { counts, windows } of surveys) {
    for (let id = 0; id < size; id++) sum.counts[id] += counts[id];
    for (let n = 0; n <= MAX_ORDER; n++) sum.windows[n] += windows[n];
  }
  return sum;
}

function emptySurvey(size: number): Survey {
  return { counts: new Float64Array(size), windows: new Float64Array(MAX_ORDER + 1) };
}

function tally(ids: Ids, length: number, { counts, windows }: Survey): void {
  let start = 0;
  for (let at = 0; at < length; at++) {
    const id = ids[at];
    if (id !== 0) {
      counts[id]++;
      continue;
    }
    const tokens = at - start;
    start = at + 1;
    if (tokens === 0) continue;
    counts[0]++;
    for (let n = Math.min(tokens, MAX_ORDER); n >= 0; n--) windows[n] += tokens - n + 1;
  }
}
