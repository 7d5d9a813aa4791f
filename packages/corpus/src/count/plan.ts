import { outOfMemory, type Resources, threadsFor } from "../resources.ts";
import type { Partition } from "./partition.ts";

/** Shares of the free memory: for all threads' rows, and for those with the copies made in splitting them. */
const ROWS_SHARE = 0.4;
const COUNTING_SHARE = 0.85;
const WORKER_BYTES = 30e6;
/** A program that calls the trainer may itself hold more than the cap. Counting still gets this much of its room. */
const LEAST_SHARE = 0.25;
/** Each partition costs a pass over the text, so memory is spent to keep them this few... */
const ENOUGH_PARTITIONS = 20;
/** ...but no partition need be smaller than this, and its rows must have 32-bit offsets. */
const SMALL_PARTITION_BYTES = 140e6;
const LARGEST_PARTITION_BYTES = 2e9;

/**
 * Divides first words into runs whose rows fit in memory, about evenly among as many threads as will fit. Whether
 * to refuse depends only on the estimated `room`. The layout also heeds what the process really holds, which
 * varies with the threads that have run and with the garbage that they left.
 */
export function planPartitions(
  buckets: Float64Array,
  firstWord: number,
  rowBytes: number,
  resources: Resources,
  room: number,
): { partitions: Partition[]; mostRows: number; threads: number } {
  const { memory } = resources;
  const sizes = buckets.slice(firstWord).map((rows) => rows * rowBytes);
  const total = sizes.reduce((sum, bytes) => sum + bytes, 0);
  const largest = sizes.sort().reverse();
  const capacityWith = (threads: number, free: number): number =>
    Math.min(
      (free * ROWS_SHARE) / threads,
      Math.max(SMALL_PARTITION_BYTES, total / ENOUGH_PARTITIONS),
      LARGEST_PARTITION_BYTES,
    );
  const fits = (threads: number, free: number): boolean =>
    largest
      .subarray(0, threads)
      .reduce((sum, bytes) => sum + bytes + Math.max(bytes, capacityWith(threads, free)), 0) <=
    free * COUNTING_SHARE;
  if (!fits(1, room) || largest[0] > LARGEST_PARTITION_BYTES) {
    throw outOfMemory("The n-grams that start with the commonest word", memory);
  }

  const unused = Math.max(room * LEAST_SHARE, Math.min(room, memory - process.memoryUsage.rss()));
  const freeWith = (threads: number): number => unused - (threads > 1 ? threads * WORKER_BYTES : 0);
  let threads = threadsFor(total / 8, resources);
  while (threads > 1 && !fits(threads, freeWith(threads))) threads--;

  const rounds = Math.max(1, Math.ceil(total / capacityWith(threads, freeWith(threads)) / threads));
  const targetRows = (1.03 * total) / (rounds * threads) / rowBytes;
  const partitions: Partition[] = [];
  let mostRows = 0;
  for (let first = firstWord; first < buckets.length; ) {
    let end = first + 1;
    let rows = buckets[first];
    while (end < buckets.length && rows + buckets[end] <= targetRows) rows += buckets[end++];
    partitions.push({ first, end });
    mostRows = Math.max(mostRows, rows);
    first = end;
  }
  return { partitions, mostRows, threads };
}
