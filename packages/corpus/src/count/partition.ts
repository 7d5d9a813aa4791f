import { outOfMemory } from "../resources.ts";
import { allocateIds, forEachSegment, type Ids, type TokenStream } from "../token-stream.ts";
import { type RefinedLevel, Refiner, type Rules } from "./refine.ts";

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

export interface PartitionCounts {
  /** The number of bigrams that each first word has. */
  children: Uint32Array;
  levels: RefinedLevel[];
}

export function rowWidth({ minCounts, weights }: Rules): number {
  return minCounts.length - (weights ? 0 : 1);
}

export function checkNgrams(ngrams: number, { maxNgrams, memory }: Plan): void {
  if (ngrams <= maxNgrams) return;
  throw outOfMemory(`More than ${maxNgrams.toLocaleString("en-US")} n-grams`, memory, "raise --min-count");
}

/** Counts one partition at a time: a pass over the stream gathers its rows by first word, and each is refined. */
export class PartitionCounter {
  readonly #plan: Plan;
  readonly #refiner: Refiner;
  readonly #rows: Ids;
  readonly #cursors: Int32Array;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#refiner = new Refiner(plan);
    this.#rows = allocateIds(plan.size, plan.mostRows * rowWidth(plan));
    this.#cursors = new Int32Array(plan.size);
  }

  count(partition: Partition): PartitionCounts {
    const { first, end } = partition;
    const { buckets, stream, weightIndexes } = this.#plan;
    const width = rowWidth(this.#plan);
    for (let word = first, at = 0; word < end; at += buckets[word++] * width) this.#cursors[word] = at;
    forEachSegment(stream, width, (ids, { length, source }) =>
      this.#gather(ids, length, partition, weightIndexes[source]),
    );

    const refiner = this.#refiner;
    const children = new Uint32Array(end - first);
    refiner.startLevels();
    for (let word = first, from = 0; word < end; from = this.#cursors[word++]) {
      children[word - first] = refiner.refine(0, this.#rows, from, this.#cursors[word], width);
      checkNgrams(countNgrams(refiner.levels), this.#plan);
    }
    return { children, levels: refiner.levels };
  }

  /** A row may run past its sentence's end. Refining stops at the boundary, so the excess is never read. */
  #gather(ids: Ids, length: number, { first, end }: Partition, weightIndex: number): void {
    const rows = this.#rows;
    const cursors = this.#cursors;
    const following = this.#plan.minCounts.length - 1;
    const weighted = this.#plan.weights !== undefined;
    const span = end - first;
    for (let at = 0; at < length - 1; at++) {
      const word = ids[at];
      if ((word - first) >>> 0 >= span || (word | ids[at + 1]) === 0) continue;
      let target = cursors[word];
      for (let ahead = 1; ahead <= following; ahead++) rows[target++] = ids[at + ahead];
      if (weighted) rows[target++] = weightIndex;
      cursors[word] = target;
    }
  }
}

export function countNgrams(levels: RefinedLevel[]): number {
  return levels.reduce((sum, { length }) => sum + length, 0);
}
