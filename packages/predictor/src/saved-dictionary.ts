import { isProse, isWord } from "@foreword/text";

export const DICTIONARY_VERSION = 1;

/** A personal dictionary as it is stored and exported. */
export interface SavedDictionary {
  format: "foreword-dictionary";
  version: number;
  /** Each word as it is written, and its count. */
  words: [string, number][];
  /** Two lower-case words, and how often the second followed the first. */
  pairs: [string, string, number][];
}

export class DictionaryError extends Error {
  override name = "DictionaryError";
}

export function parseSavedDictionary(value: unknown): SavedDictionary {
  const { format, version, words, pairs } = Object(value) as Partial<SavedDictionary>;
  if (format !== "foreword-dictionary" || typeof version !== "number") {
    throw new DictionaryError("This is not a Foreword dictionary.");
  }
  if (version > DICTIONARY_VERSION) {
    throw new DictionaryError(`This dictionary has version ${version}, which needs a newer Foreword.`);
  }
  if (!words || !pairs || !areRows(words, 1) || !areRows(pairs, 2)) {
    throw new DictionaryError("This dictionary is damaged: an entry is not a word with a count.");
  }
  return { format, version, words, pairs };
}

function areRows(rows: unknown, wordsInRow: number): boolean {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) &&
    Number.isSafeInteger(row[wordsInRow]) &&
    row[wordsInRow] > 0 &&
    row.slice(0, wordsInRow).every((word) => typeof word === "string" && isWord(word) && isProse(word));
  return Array.isArray(rows) && rows.every(isRow);
}
