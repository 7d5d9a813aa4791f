import { EXACT_BITS } from "./quantise.ts";

// Bytes of peak memory, with the garbage that is not yet collected. They were measured on 10 to 27 million n-grams.
const PER_COUNTED = 24;
const PER_WEIGHTED = 6;
const PER_WRITTEN = 22;
const PER_PRUNED_COPY = 22;
const PER_EXACT_VALUE = 45;
/** The least that an n-gram takes in a file. */
const FILE_BYTES = 2.2;

/** How many counted n-grams can be made into a model in `bytes` of memory. Those that are kept cost the most. */
export function ngramsThatFit(
  bytes: number,
  { maxSize, bits, weights }: { maxSize: number; bits: number | undefined; weights: number[] },
): number {
  const counted = PER_COUNTED + (new Set(weights).size > 1 ? PER_WEIGHTED : 0);
  const kept =
    PER_WRITTEN + (maxSize < Infinity ? PER_PRUNED_COPY : 0) + (bits === EXACT_BITS ? PER_EXACT_VALUE : 0);
  return Math.max(bytes / (counted + kept), (bytes - (kept * maxSize) / FILE_BYTES) / counted);
}
