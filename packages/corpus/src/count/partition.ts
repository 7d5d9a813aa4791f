import { outOfMemory } from "../resources.ts";
import { append, type Extent } from "../spool.ts";
import { allocateIds, forEachSegment, type Ids, type TokenStream } from "../token-stream.ts";
import { ENTRY, type RefinedLevel, Refiner, type Rules } from "./refine.ts";
import { copyRow, Rows } from "./rows.ts";

export interface Plan extends Rules {
  stream: TokenStream;
  /** How many rows each first word has. */
  buckets: Float64Array;
  /** For each source, its index in `weights`. */
  weightIndexes: number[];
  /** The most rows in any partition. */
  mostRows: number;
  memory: number;
  maxNgrams: number;
}

/** The n-grams whose first word is in `[first, end)`. */
export interface Partition {
  first: number;
  end: number;
}

/** A level whose arrays wait in the stream's temporary file, so that counting's memory does not grow as it goes. */
type SpooledLevel = Omit<RefinedLevel, "entries" | "weights"> & { entries: Extent; weights: Extent };

export interface PartitionCounts {
  /** The number of bigrams that each first word has. */
  children: Uint32Array;
  levels: SpooledLevel[];
}

/** How many ids are tested together. Their marks fit in a small integer. */
const STRIDE = 28;

export function checkNgrams(ngrams: number, { maxNgrams, memory }: Plan): void {
  if (ngrams <= maxNgrams) return;
  throw outOfMemory(`More than ${maxNgrams.toLocaleString("en-US")} n-grams`, memory, "raise --min-count");
}

/** Counts one partition at a time: a pass over the stream gathers its rows by first word, and each is refined. */
export class PartitionCounter {
  readonly #plan: Plan;
  readonly #refiner: Refiner;
  readonly #rows: Rows;
  readonly #cursors: Int32Array;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#refiner = new Refiner(plan);
    this.#rows = new Rows(allocateIds(plan.size, plan.mostRows * plan.width));
    this.#cursors = new Int32Array(plan.size);
  }

  count(partition: Partition): PartitionCounts {
    const { first, end } = partition;
    const { buckets, stream, weightIndexes, width } = this.#plan;
    for (let word = first, at = 0; word < end; at += buckets[word++] * width) this.#cursors[word] = at;
    forEachSegment(stream, STRIDE + width, (ids, { length, source }) =>
      this.#gather(ids, length, partition, weightIndexes[source]),
    );

    const refiner = this.#refiner;
    const children = new Uint32Array(end - first);
    refiner.startLevels();
    for (let word = first, from = 0; word < end; from = this.#cursors[word++]) {
      children[word - first] = refiner.refine(0, this.#rows, from, this.#cursors[word]);
      checkNgrams(countNgrams(refiner.levels), this.#plan);
    }
    const levels = refiner.levels.map((level) => ({
      ...level,
      entries: append(stream.spool, level.entries.subarray(0, ENTRY * level.length)),
      weights: append(stream.spool, level.weights.subarray(0, level.length)),
    }));
    return { children, levels };
  }

  /** A row may run past its sentence's end. Refining stops at the boundary, so the excess is never read. */
  #gather(ids: Ids, length: number, { first, end }: Partition, weightIndex: number): void {
    const text = new Rows(ids).bytes;
    const { ids: cells, bytes: rows } = this.#rows;
    const idBytes = ids.BYTES_PER_ELEMENT;
    const cursors = this.#cursors;
    const { width, weights } = this.#plan;
    for (let from = 0; from < length; from += STRIDE) {
      for (let marks = markRange(ids, from, first, end); marks !== 0; marks &= marks - 1) {
        const at = from + 31 - Math.clz32(marks & -marks);
        const word = ids[at];
        if (at >= length - 1 || (word | ids[at + 1]) === 0) continue;
        const target = cursors[word];
        copyRow(text, (at + 1) * idBytes, rows, target * idBytes, width * idBytes);
        if (weights) cells[target + width - 1] = weightIndex;
        cursors[word] = target + width;
      }
    }
  }
}

/** A bit for each of the next STRIDE ids that is in `[first, end)`. A branch on each would be mispredicted. */
function markRange(ids: Ids, from: number, first: number, end: number): number {
  const before = first - 1;
  let marks = 0;
  for (let at = from + STRIDE - 4; at >= from; at -= 4) {
    const four =
      (within(before, ids[at + 3], end) << 3) |
      (within(before, ids[at + 2], end) << 2) |
      (within(before, ids[at + 1], end) << 1) |
      within(before, ids[at], end);
    marks = (marks << 4) | four;
  }
  return marks;
}

function within(before: number, id: number, end: number): number {
  return ((before - id) & (id - end)) >>> 31;
}

export function countNgrams(levels: { length: number }[]): number {
  return levels.reduce((sum, { length }) => sum + length, 0);
}
