import { foldKey } from "@foreword/text";

/*
 * Words are sorted by folded key, and front-coded in buckets. An entry is:
 *
 *     byte 0    bytes of key shared with the entry before (0 at a bucket's start), and above them its form
 *     byte 1    bytes of key that follow, and above them whether an apostrophe precedes the last letter
 *     the rest of the key, in UTF-8
 *     for the form SPELLED only: a length byte, and the spelling in UTF-8
 */
export const BUCKET = 16;
export const ENTRY_HEADER = 2;
/** Longer keys are cut to this many bytes, and their words are spelled out. It is also the lengths' mask. */
export const KEY_BYTES = 63;
export const FORM_SHIFT = 6;
export const APOSTROPHE = 64;
/** The other forms are 0 for the key as it is, 1 for a first capital and 2 for all capitals. */
export const SPELLED = 3;

export function spellKey(key: string, form: number, apostrophe: boolean): string {
  const word = apostrophe ? `${key.slice(0, -1)}'${key.slice(-1)}` : key;
  if (form === 0) return word;
  return form === 1 ? word.charAt(0).toUpperCase() + word.slice(1) : word.toUpperCase();
}

/** A string whose UTF-16 order is the UTF-8 order of the word's key. */
export function sortKey(word: string): string {
  return foldKey(word).replace(/[\ue000-\uffff]/g, "\ud7ff$&");
}
