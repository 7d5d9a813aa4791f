import { PersonalDictionary } from "@foreword/predictor";
import { createStore, del, get, update } from "idb-keyval";

export type ImportKind = "writing" | "word-list" | "export";

export type DictionaryChange =
  | { kind: "typed"; text: string; before: string }
  | { kind: ImportKind; text: string }
  | { kind: "remove"; word: string };

const KEY = "dictionary";
/** The database is not created until it is first used. */
const store = createStore("foreword", "learning");

function restore(saved: unknown): PersonalDictionary {
  return saved === undefined ? new PersonalDictionary() : PersonalDictionary.fromJSON(saved);
}

function parseExport(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("That file is not an export from this page. Import it as writing or as a word list.");
  }
}

function apply(dictionary: PersonalDictionary, change: DictionaryChange): void {
  if (change.kind === "typed") dictionary.learn(change.text, change.before);
  else if (change.kind === "remove") dictionary.remove(change.word);
  else if (change.kind === "writing") dictionary.learn(change.text);
  else if (change.kind === "word-list") dictionary.add(change.text.split(/[,;]/));
  else dictionary.merge(PersonalDictionary.fromJSON(parseExport(change.text)));
}

async function explained<T>(useStore: () => Promise<T>): Promise<T> {
  try {
    return await useStore();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new Error(
      error.name === "QuotaExceededError"
        ? "This browser's storage is full, so that was not saved. Free some space, or erase the learned words."
        : "This browser refused to store learned words. Allow this site to keep data, then reload the page.",
    );
  }
}

export async function readDictionary(): Promise<PersonalDictionary> {
  return restore(await explained(() => get(KEY, store)));
}

/**
 * Reads, changes and writes in one transaction, so that two tabs never overwrite each other's words. A stored
 * dictionary that this version cannot read makes it fail, and is left as it was.
 */
export function changeDictionary(change: DictionaryChange): Promise<void> {
  const changed = (saved: unknown): unknown => {
    const dictionary = restore(saved);
    apply(dictionary, change);
    return dictionary.toJSON();
  };
  return explained(() => update(KEY, changed, store));
}

export function eraseDictionary(): Promise<void> {
  return explained(() => del(KEY, store));
}

export async function exportDictionary(): Promise<string> {
  return JSON.stringify(await readDictionary());
}
