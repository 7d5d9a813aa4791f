import { append, type Extent, readInto, type Spool } from "./spool.ts";

export type Ids = Uint16Array | Uint32Array;

/** Whole lines of one source. It starts with 0; one 0 ends a sentence, and a second ends the line. */
export interface Segment extends Extent {
  source: number;
  /** The number of ids. */
  length: number;
}

/** A corpus as ids below `size`, in the order it was read. It is plain data, and can be posted to a worker. */
export interface TokenStream {
  spool: Spool;
  size: number;
  segments: Segment[];
}

/**
 * Before the vocabulary is known, a thread numbers spellings as it meets them. Nearly all tokens then have an id
 * below this one, and take one 16-bit unit in the spool. The rest take two, the first being at least this.
 */
export const FIRST_LONG_ID = 0xf000;

export function allocateIds(size: number, length: number): Ids {
  return size <= 2 ** 16 ? new Uint16Array(length) : new Uint32Array(length);
}

export function readSegment(stream: TokenStream, segment: Segment): Ids {
  const ids = allocateIds(stream.size, segment.length);
  readInto(stream.spool, segment, ids);
  return ids;
}

/** Reads each segment in turn into one array, which has room for `slack` more ids. */
export function forEachSegment(
  stream: TokenStream,
  slack: number,
  visit: (ids: Ids, segment: Segment) => void,
): void {
  const ids = allocateIds(stream.size, longestSegment(stream) + slack);
  for (const segment of stream.segments) {
    readInto(stream.spool, segment, ids);
    visit(ids, segment);
  }
}

/** Writes one thread's segments again, with `ids[spelling]` in place of each of its spelling numbers. */
export function encodeSegments(tokenized: TokenStream, ids: Uint32Array, size: number): Segment[] {
  const longest = longestSegment(tokenized);
  const units = new Uint16Array(2 * longest);
  const encoded = allocateIds(size, longest);
  return tokenized.segments.map((segment) => {
    readInto(tokenized.spool, segment, units);
    translate(units, ids, encoded, segment.length);
    return { ...segment, ...append(tokenized.spool, encoded.subarray(0, segment.length)) };
  });
}

function translate(units: Uint16Array, ids: Uint32Array, encoded: Ids, length: number): void {
  for (let from = 0, to = 0; to < length; to++) {
    const unit = units[from++];
    encoded[to] = ids[unit < FIRST_LONG_ID ? unit : ((unit - FIRST_LONG_ID) << 16) | units[from++]];
  }
}

function longestSegment({ segments }: TokenStream): number {
  return segments.reduce((longest, { length }) => Math.max(longest, length), 0);
}
