import { BOUNDARY, foldKey, isWord, UNKNOWN } from "@foreword/text";
import type { foreword } from "../proto/model.generated.js";
import {
  APOSTROPHE,
  BUCKET,
  ENTRY_HEADER,
  FORM_SHIFT,
  KEY_BYTES,
  SPELLED,
  sortKey,
  spellKey,
} from "./word-entry.ts";

const LONGEST_SPELLING = 255;

/** Puts tokens in the order of their ids: the boundary, the unknown word, other symbols, then words by key. */
export function orderVocabulary(spellings: string[]): string[] {
  const symbols = spellings.filter((token) => !isWord(token) && token !== BOUNDARY && token !== UNKNOWN);
  // A space sorts before every letter, so this orders by key and then by spelling.
  const words = spellings.filter(isWord).map((word) => `${sortKey(word)} ${word}`);
  return [
    BOUNDARY,
    UNKNOWN,
    ...symbols.sort(),
    ...words.sort().map((entry) => entry.slice(entry.indexOf(" ") + 1)),
  ];
}

export function packVocabulary(ordered: string[]): foreword.Vocabulary.$Properties {
  const symbols = ordered.filter((token) => !isWord(token));
  const words = ordered.slice(symbols.length);
  const encoder = new TextEncoder();
  const bytes: number[] = [];
  let previous = new Uint8Array(KEY_BYTES);
  let current = new Uint8Array(KEY_BYTES);
  let previousLength = 0;
  const scratch = new Uint8Array(LONGEST_SPELLING + ENTRY_HEADER);
  words.forEach((word, index) => {
    const key = foldKey(word);
    const length = Math.min(encoder.encodeInto(key, scratch).written, KEY_BYTES);
    for (let at = 0; at < length; at++) current[at] = scratch[at];
    const most = index % BUCKET === 0 ? 0 : Math.min(length, previousLength);
    let shared = 0;
    while (shared < most && current[shared] === previous[shared]) shared++;

    const apostrophe = word.at(-2) === "'";
    let form = length < KEY_BYTES ? 0 : SPELLED;
    while (form < SPELLED && spellKey(key, form, apostrophe) !== word) form++;
    bytes.push(shared | (form << FORM_SHIFT), (length - shared) | (apostrophe ? APOSTROPHE : 0));
    for (let at = shared; at < length; at++) bytes.push(current[at]);
    if (form === SPELLED) {
      const spelling = encoder.encode(word);
      if (spelling.length > LONGEST_SPELLING)
        throw new RangeError(`A word is over ${LONGEST_SPELLING} bytes long.`);
      bytes.push(spelling.length, ...spelling);
    }
    [previous, current, previousLength] = [current, previous, length];
  });
  return { symbols, wordCount: words.length, words: Uint8Array.from(bytes) };
}
