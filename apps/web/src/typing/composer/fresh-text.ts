/** Enough of the earlier text to tell the previous word, and whether a sentence starts. */
const CONTEXT_LENGTH = 200;

export interface FreshText {
  text: string;
  before: string;
  /** The text to compare with next time: the current one, less a word that is still being typed. */
  seen: string;
}

const isInChunk = (character: string | undefined): boolean => character !== undefined && /\S/.test(character);

function chunkStart(text: string, position: number): number {
  let start = position;
  while (isInChunk(text[start - 1])) start--;
  return start;
}

function chunkEnd(text: string, position: number): number {
  let end = position;
  while (isInChunk(text[end])) end++;
  return end;
}

/**
 * The part of `current` that `seen` lacks, in whole runs between spaces, so that part of a password never
 * passes for a word. With `caret` given, a run that is being typed there is held back.
 */
export function freshText(seen: string, current: string, caret?: number): FreshText {
  const shorter = Math.min(seen.length, current.length);
  let head = 0;
  while (head < shorter && seen[head] === current[head]) head++;
  let tail = 0;
  while (tail < shorter - head && seen[seen.length - 1 - tail] === current[current.length - 1 - tail]) tail++;

  // A run beside the change is new only if the change altered it.
  let [start, end] = [head, current.length - tail];
  if (isInChunk(current[start]) || isInChunk(seen[head])) start = chunkStart(current, start);
  if (isInChunk(current[end - 1]) || isInChunk(seen[seen.length - tail - 1])) end = chunkEnd(current, end);
  if (seen === current) end = start;

  const before = current.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  if (caret === undefined || caret <= start || caret > end || !isInChunk(current[caret - 1])) {
    return { text: current.slice(start, end), before, seen: current };
  }
  const unfinished = Math.max(start, chunkStart(current, caret));
  return {
    text: current.slice(start, unfinished),
    before,
    seen: current.slice(0, unfinished) + current.slice(chunkEnd(current, end)),
  };
}
