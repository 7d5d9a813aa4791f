import { withRoom } from "../grow.ts";
import { allocateIds, type Ids } from "../token-stream.ts";
import { copyRow, Rows } from "./rows.ts";

/** Counts of this or more share the last slot of a table of frequencies. */
export const MAX_FREQUENCY = 10_000;
/** An entry is an n-gram's last word, its count and its number of children. */
export const ENTRY = 3;

export interface Rules {
  /** The number of ids. */
  size: number;
  /** One for each order from 1, never falling. */
  minCounts: number[];
  /** The ids in a row. */
  width: number;
  /** Whether an n-gram may start or end with the sentence boundary. */
  sentenceMarks: boolean;
  /** The distinct source weights, when they differ. Each row then ends with an index into these. */
  weights?: number[];
}

export interface RefinedLevel {
  entries: Uint32Array;
  /** The mean source weight of each entry's occurrences. */
  weights: Float32Array;
  length: number;
  /** `frequencies[r]` n-grams were seen r times, and `repeats` is the sum of their counts, for r above 1. */
  frequencies: Float64Array;
  repeats: number;
}

/**
 * Counts n-grams by refining groups, with no keys and no hashing. A group is all the occurrences of one n-gram,
 * each a row of the ids that follow its first word. Splitting a group by its next column gives the groups one
 * order up:
 *
 *     "of":  the day  is        "of the":  the day  is       "of the day":  the day is
 *            a   kind ,    ─►              the year in   ─►                 the day was
 *            the year in                   the day  was
 *            the day  was       ("of a" is seen once, and is refined no further)
 *
 * Groups are split in the order of their ids, depth first, so each level comes out in trie order.
 */
export class Refiner {
  /** From bigrams up. */
  levels: RefinedLevel[] = [];
  readonly #rules: Rules;
  readonly #tally: Int32Array;
  readonly #weightSums: Float64Array;
  readonly #seen: Uint32Array;
  /** For each level: the words and sizes of the groups being split, and their rows. */
  readonly #words: Uint32Array[];
  readonly #sizes: Uint32Array[];
  readonly #rows: Rows[];

  constructor(rules: Rules) {
    const above = rules.minCounts.slice(1);
    this.#rules = rules;
    this.#tally = new Int32Array(rules.size);
    this.#weightSums = new Float64Array(rules.weights ? rules.size : 0);
    this.#seen = new Uint32Array(rules.size);
    this.#words = above.map(() => new Uint32Array(rules.size));
    this.#sizes = above.map(() => new Uint32Array(rules.size));
    this.#rows = above.map(() => new Rows(allocateIds(rules.size, 0)));
  }

  /** The entries of the levels before are overwritten. */
  startLevels(): void {
    this.levels = this.#words.map((_, depth) => ({
      entries: this.levels[depth]?.entries ?? new Uint32Array(ENTRY * 1024),
      weights: this.levels[depth]?.weights ?? new Float32Array(0),
      length: 0,
      frequencies: new Float64Array(MAX_FREQUENCY + 1),
      repeats: 0,
    }));
  }

  /** Splits the group at `[from, to)` by column `depth`. Returns how many of its children are kept. */
  refine(depth: number, group: Rows, from: number, to: number): number {
    const { minCounts, sentenceMarks, weights, width } = this.#rules;
    const rows = group.ids;
    if (to - from === 2 * width && minCounts[depth + 1] > 2) return this.#followPair(depth, rows, from);
    const tally = this.#tally;
    const seen = this.#seen;
    let distinct = 0;
    for (let at = from + depth; at < to; at += width) {
      const word = rows[at];
      if (tally[word]++ === 0) seen[distinct++] = word;
    }

    // Kept groups go first. Any other that repeats is still split, for the frequencies above it.
    const level = this.levels[depth];
    const words = this.#words[depth];
    const minCount = minCounts[depth + 1];
    let kept = 0;
    let dropped = 0;
    for (let index = 0; index < distinct; index++) {
      const word = seen[index];
      const count = tally[word];
      if ((count === 1 && minCount > 1) || (word === 0 && !sentenceMarks)) {
        tally[word] = 0;
        continue;
      }
      if (count > 1) {
        level.frequencies[Math.min(count, MAX_FREQUENCY)]++;
        level.repeats += count;
      }
      if (count >= minCount) words[kept++] = word;
      else seen[dropped++] = word;
    }
    const groups = kept + dropped;
    if (groups === 0) return 0;
    sortPrefix(words, kept);
    for (let index = 0; index < dropped; index++) words[kept + index] = seen[index];

    const firstEntry = level.length;
    level.length += kept;
    if (ENTRY * level.length > level.entries.length)
      level.entries = withRoom(level.entries, ENTRY * level.length);
    const { entries } = level;
    for (let index = 0; index < kept; index++) {
      entries[ENTRY * (firstEntry + index)] = words[index];
      entries[ENTRY * (firstEntry + index) + 1] = tally[words[index]];
      entries[ENTRY * (firstEntry + index) + 2] = 0;
    }
    if (weights) this.#weigh(depth, firstEntry, rows.subarray(from, to), weights);

    if (depth + 1 === this.levels.length) {
      for (let index = 0; index < groups; index++) tally[words[index]] = 0;
      return kept;
    }
    const split = this.#split(depth, groups, group, from, to);
    const sizes = this.#sizes[depth];
    for (let index = 0, start = width; index < groups; index++) {
      const end = start + sizes[index];
      if (end === start) continue;
      const children = this.refine(depth + 1, split, start, end);
      if (index < kept) entries[ENTRY * (firstEntry + index) + 2] = children;
      start = end;
    }
    return kept;
  }

  /** Half of all groups are two rows, too few to keep, and only their frequencies are wanted. */
  #followPair(firstDepth: number, rows: Ids, from: number): 0 {
    const other = from + this.#rules.width;
    for (
      let depth = firstDepth;
      depth < this.levels.length && rows[from + depth] === rows[other + depth];
      depth++
    ) {
      const isBoundary = rows[from + depth] === 0;
      if (isBoundary && !this.#rules.sentenceMarks) break;
      this.levels[depth].frequencies[2]++;
      this.levels[depth].repeats += 2;
      if (isBoundary) break;
    }
    return 0;
  }

  /** A counting sort by column `depth`. It leaves the first row unused, so that a tally of 0 means "skip". */
  #split(depth: number, groups: number, { ids: rows, bytes }: Rows, from: number, to: number): Rows {
    const { size, width } = this.#rules;
    const idBytes = rows.BYTES_PER_ELEMENT;
    const tally = this.#tally;
    const words = this.#words[depth];
    const sizes = this.#sizes[depth];
    let end = width;
    tally[0] = 0;
    for (let index = 0; index < groups; index++) {
      const word = words[index];
      sizes[index] = tally[word] * width;
      if (word !== 0) tally[word] = end;
      end += sizes[index];
    }
    if (end > this.#rows[depth].ids.length) this.#rows[depth] = new Rows(allocateIds(size, 2 * end));
    const split = this.#rows[depth];
    const splitBytes = split.bytes;
    for (let at = from; at < to; at += width) {
      const word = rows[at + depth];
      const target = tally[word];
      if (target === 0) continue;
      copyRow(bytes, at * idBytes, splitBytes, target * idBytes, width * idBytes);
      tally[word] = target + width;
    }
    for (let index = 0; index < groups; index++) tally[words[index]] = 0;
    return split;
  }

  #weigh(depth: number, firstEntry: number, rows: Ids, weights: number[]): void {
    const { width } = this.#rules;
    const level = this.levels[depth];
    const sums = this.#weightSums;
    for (let at = 0; at < rows.length; at += width) sums[rows[at + depth]] += weights[rows[at + width - 1]];
    level.weights = withRoom(level.weights, level.length);
    for (let entry = firstEntry; entry < level.length; entry++) {
      level.weights[entry] = sums[level.entries[ENTRY * entry]] / level.entries[ENTRY * entry + 1];
    }
    for (let at = 0; at < rows.length; at += width) sums[rows[at + depth]] = 0;
  }
}

/** Most groups have a handful of children, which insertion sorts faster than a call to the built-in sort. */
function sortPrefix(words: Uint32Array, length: number): void {
  if (length > 32) {
    words.subarray(0, length).sort();
    return;
  }
  for (let next = 1; next < length; next++) {
    const word = words[next];
    let at = next;
    for (; at > 0 && words[at - 1] > word; at--) words[at] = words[at - 1];
    words[at] = word;
  }
}
