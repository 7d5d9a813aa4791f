import { normalizeWord } from "@foreword/text";
import { CorpusError } from "../errors.ts";
import { findSources, readLines } from "../input/index.ts";

/** The entries of a user's list, one a line, as tokens. Lines that start with # or ;;; are comments. */
export async function readWordList(path: string): Promise<string[]> {
  const { sources } = await findSources([path], {});
  const batches: string[][] = [];
  for (const source of sources) for await (const lines of readLines(source)) batches.push(lines);
  const entries = batches.flat().map((line) => normalizeWord(line).trim());
  return entries.filter((entry) => entry !== "" && !/^(#|;;;)/.test(entry));
}

/** The words of "cmudict", or the first column of a user's list. */
export async function loadDictionary(nameOrPath: string): Promise<Set<string>> {
  const entries =
    nameOrPath === "cmudict"
      ? Object.keys((await import("cmu-pronouncing-dictionary")).dictionary)
      : await readWordList(nameOrPath);
  if (entries.length === 0) throw new CorpusError(`${nameOrPath} lists no words. Give one word a line.`);
  // What follows the word is a count, a pronunciation, CMUdict's "(2)" or Hunspell's "/flags".
  return new Set(entries.map((entry) => entry.split(/[\s,(/]/, 1)[0]));
}
