import { BOUNDARY, foldKey, normalizeWord, UNKNOWN } from "@foreword/text";
import type { foreword } from "../proto/model.generated.js";
import { expectValid } from "./errors.ts";
import { APOSTROPHE, BUCKET, ENTRY_HEADER, FORM_SHIFT, KEY_BYTES, SPELLED, spellKey } from "./word-entry.ts";

export const BOUNDARY_ID = 0;
export const UNKNOWN_ID = 1;

/** The ids from `first` up to `end`. */
export interface IdRange {
  first: number;
  end: number;
}

/** Greater than any byte of UTF-8. */
const PAST_EVERY_LETTER = 0xff;
/** Suggestions are mostly the same few hundred words, and decoding one takes as long as finding it. */
const REMEMBERED_SPELLINGS = 2048;
const EXTENDS = -1;
const PAST = -2;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Symbols, then words in the order of their folded keys, so that a typed prefix is a range of ids. */
export class Vocabulary {
  readonly size: number;
  /** Also the id of the first word. */
  readonly symbolCount: number;
  readonly #symbols: string[];
  readonly #symbolIds: Map<string, number>;
  readonly #entries: Uint8Array;
  readonly #bucketOffsets: Uint32Array;
  /** The first three bytes of each bucket's first key, which settle most comparisons. */
  readonly #heads: Int32Array;
  readonly #rememberedIds = new Int32Array(REMEMBERED_SPELLINGS);
  readonly #rememberedSpellings = new Array<string>(REMEMBERED_SPELLINGS).fill("");
  readonly #query = new Uint8Array(KEY_BYTES + 4);
  /** Whether the key at which the last search stopped starts with the query. */
  #extendsQuery = false;
  readonly #key = new Uint8Array(2 * KEY_BYTES);

  constructor(message: foreword.Vocabulary.$Properties | null | undefined) {
    const symbols = message?.symbols ?? [];
    const count = message?.wordCount ?? 0;
    const entries = message?.words ?? new Uint8Array(0);
    expectValid(
      symbols[BOUNDARY_ID] === BOUNDARY && symbols[UNKNOWN_ID] === UNKNOWN,
      "its fixed tokens are missing",
    );
    expectValid(count * ENTRY_HEADER <= entries.length, "its vocabulary is cut short");
    this.symbolCount = symbols.length;
    this.size = symbols.length + count;
    this.#symbols = symbols;
    this.#symbolIds = new Map(symbols.map((symbol, id) => [symbol, id]));
    this.#entries = entries;
    this.#bucketOffsets = new Uint32Array(Math.ceil(count / BUCKET));
    let at = 0;
    for (let index = 0; index < count; index++) {
      if (index % BUCKET === 0) this.#bucketOffsets[index / BUCKET] = at;
      at = this.#entryAfter(at);
    }
    expectValid(at === entries.length, "its vocabulary has the wrong size");
    this.#heads = Int32Array.from(this.#bucketOffsets, (offset) =>
      headOf(entries, offset + ENTRY_HEADER, entries[offset + 1] & KEY_BYTES),
    );
  }

  /** The id of a symbol, or of a word in any case. */
  idOf(token: string): number {
    const symbol = this.#symbolIds.get(token);
    if (symbol !== undefined) return symbol;
    const word = normalizeWord(token);
    const length = this.#setQuery(foldKey(word));
    const first = this.#lowerBound(length);
    if (first < this.size && this.spelling(first).toLowerCase() === word) return first;
    this.#query[length] = 0;
    for (let id = first + 1, end = this.#lowerBound(length + 1); id < end; id++) {
      if (this.spelling(id).toLowerCase() === word) return id;
    }
    return UNKNOWN_ID;
  }

  /** The words whose folded keys start with `key`. */
  withPrefix(key: string): IdRange {
    const length = this.#setQuery(key);
    const first = this.#lowerBound(length);
    this.#query[length] = PAST_EVERY_LETTER;
    return { first, end: this.#lowerBound(length + 1) };
  }

  /** Whether there are any, in half the time. */
  hasPrefix(key: string): boolean {
    const length = this.#setQuery(key);
    return this.#lowerBound(length) < this.size && this.#extendsQuery;
  }

  /** The token as it is written inside a sentence. */
  spelling(id: number): string {
    if (id < this.symbolCount) return this.#symbols[id];
    const slot = id % REMEMBERED_SPELLINGS;
    if (this.#rememberedIds[slot] !== id) {
      this.#rememberedIds[slot] = id;
      this.#rememberedSpellings[slot] = this.#decode(id);
    }
    return this.#rememberedSpellings[slot];
  }

  #decode(id: number): string {
    const entries = this.#entries;
    const index = id - this.symbolCount;
    let at = this.#bucketOffsets[Math.floor(index / BUCKET)];
    let length = 0;
    for (let left = index % BUCKET; ; left--) {
      length = entries[at] & KEY_BYTES;
      const end = at + ENTRY_HEADER + (entries[at + 1] & KEY_BYTES);
      for (let from = at + ENTRY_HEADER; from < end; from++) this.#key[length++] = entries[from];
      if (left === 0) {
        const form = entries[at] >> FORM_SHIFT;
        if (form === SPELLED) return decoder.decode(entries.subarray(end + 1, this.#entryAfter(at)));
        return spellKey(
          decoder.decode(this.#key.subarray(0, length)),
          form,
          (entries[at + 1] & APOSTROPHE) !== 0,
        );
      }
      at = this.#entryAfter(at);
    }
  }

  #entryAfter(at: number): number {
    const entries = this.#entries;
    const end = at + ENTRY_HEADER + (entries[at + 1] & KEY_BYTES);
    return entries[at] >> FORM_SHIFT === SPELLED ? end + 1 + entries[end] : end;
  }

  #setQuery(key: string): number {
    return Math.min(encoder.encodeInto(key, this.#query).written, KEY_BYTES);
  }

  /** The first word whose key is not below the first `length` bytes of the query. */
  #lowerBound(length: number): number {
    const offsets = this.#bucketOffsets;
    const heads = this.#heads;
    const head = headOf(this.#query, 0, length);
    let bucket = 0;
    for (let choices = offsets.length; choices > 1; choices -= choices >>> 1) {
      const probe = bucket + (choices >>> 1);
      const lead = heads[probe] - head;
      if (lead !== 0) bucket += (choices >>> 1) & (lead >> 31);
      else if (this.#matchBelow(offsets[probe], 0, length) >= 0) bucket = probe;
    }

    // An entry that shares more with the one before than the query does is still below the query.
    const entries = this.#entries;
    let id = this.symbolCount + bucket * BUCKET;
    for (let at = offsets[bucket], matched = 0; id < this.size; id++, at = this.#entryAfter(at)) {
      const shared = entries[at] & KEY_BYTES;
      if (shared > matched) continue;
      matched = this.#matchBelow(at, shared, length);
      if (matched >= 0) continue;
      this.#extendsQuery = matched === EXTENDS;
      break;
    }
    return id;
  }

  /** If the entry's key is below the query, how many bytes they share. Otherwise EXTENDS or PAST. */
  #matchBelow(at: number, shared: number, length: number): number {
    const entries = this.#entries;
    const query = this.#query;
    const keyLength = shared + (entries[at + 1] & KEY_BYTES);
    const origin = at + ENTRY_HEADER - shared;
    for (let matched = shared; matched < length; matched++) {
      if (matched === keyLength) return matched;
      const difference = entries[origin + matched] - query[matched];
      if (difference !== 0) return difference < 0 ? matched : PAST;
    }
    return EXTENDS;
  }
}

function headOf(bytes: Uint8Array, start: number, length: number): number {
  const head = (bytes[start] << 16) | (bytes[start + 1] << 8) | bytes[start + 2];
  return head & (-1 << (8 * Math.max(0, 3 - length)));
}
