import { shuffle } from "./random.ts";
import type { TrainingText } from "./shortlist.ts";

/** Runs of classes that the network reads from a blank state. Plain data in shared memory. */
export interface Passages {
  classes: Uint16Array;
  /** Where each passage starts, in shuffled order. It runs to the next END. */
  starts: Uint32Array;
}

export const END = 0xffff;
/** A longer line is cut at its next sentence, so that a book on one line is shuffled too. */
const LONG_PASSAGE = 256;
const LONGEST_PASSAGE = 1024;
const HELD_OUT_PASSAGES = 1024;
const HELD_OUT_SHARE = 0.02;

export interface Split {
  training: Passages;
  heldOut: Passages;
  /** Tokens in one pass over `training`. */
  tokens: number;
  /** Each class's share of the text, never zero. */
  frequencies: Float64Array;
}

/** Calls `visit` with the first and last index of each passage. A line's passage runs from its 0 to its 0. */
function eachPassage(ids: ArrayLike<number>, visit: (first: number, last: number) => void): void {
  let first = 0;
  for (let at = 1; at < ids.length; at++) {
    const length = at - first;
    const endsLine = ids[at] === 0 && (at + 1 === ids.length || ids[at + 1] === 0);
    if (length === 1 && ids[at] === 0 && ids[first] === 0) first = at;
    else if (endsLine || (ids[at] === 0 && length >= LONG_PASSAGE) || length >= LONGEST_PASSAGE) {
      visit(first, at);
      first = at;
    }
  }
}

/**
 * Shuffles the passages of every source together, repeating or dropping them as the sources' weights ask.
 * Text beyond `maxTokens` is left out, by whole segments chosen at random.
 */
export function splitPassages(
  text: TrainingText,
  classOf: Uint16Array,
  classCount: number,
  maxTokens: number,
  random: () => number,
): Split {
  const segments = [...text.segments];
  shuffle(segments, random);
  const total = segments.reduce((sum, { length }) => sum + length, 0);
  const found: { first: number; length: number; weight: number }[] = [];
  // A passage adds an END, and shares its first token with the one before it.
  const classes = new Uint16Array(
    new SharedArrayBuffer(2 * (Math.ceil(Math.min(total, maxTokens) * 1.5) + LONGEST_PASSAGE + 2)),
  );
  const counts = new Float64Array(classCount).fill(1);
  let length = 0;
  for (const { weight, read } of segments) {
    if (weight === 0) continue;
    const ids = read();
    eachPassage(ids, (first, last) => {
      if (length > maxTokens) return;
      found.push({ first: length, length: last - first, weight });
      classes[length++] = classOf[ids[first]];
      for (let at = first + 1; at <= last; at++) {
        counts[classOf[ids[at]]] += weight;
        classes[length++] = classOf[ids[at]];
      }
      classes[length++] = END;
    });
  }
  shuffle(found, random);
  // Text too small to spare a passage is measured on what it is trained on.
  const spared = found.splice(0, Math.min(HELD_OUT_PASSAGES, Math.floor(found.length * HELD_OUT_SHARE)));
  const meanWeight = found.reduce((sum, { weight }) => sum + weight, 0) / found.length;
  const starts: number[] = [];
  let tokens = 0;
  for (const passage of found) {
    for (let copies = passage.weight / meanWeight + random(); copies >= 1; copies--) {
      starts.push(passage.first);
      tokens += passage.length;
    }
  }
  shuffle(starts, random);
  const sum = counts.reduce((a, b) => a + b);
  return {
    training: { classes, starts: share(starts) },
    heldOut: { classes, starts: share(spared.length > 0 ? spared.map(({ first }) => first) : starts) },
    tokens,
    frequencies: counts.map((count) => count / sum),
  };
}

function share(values: number[]): Uint32Array {
  const shared = new Uint32Array(new SharedArrayBuffer(values.length * 4));
  shared.set(values);
  return shared;
}
