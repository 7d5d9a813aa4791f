import { isWord } from "@foreword/text";
import { CorpusError } from "./errors.ts";
import { loadDictionary } from "./locales/index.ts";
import type { Lexicon } from "./tokenize/lexicon.ts";

/** A word must pass every limit that is given. */
export interface VocabularyOptions {
  vocabularySize?: number;
  minWordCount?: number;
  /** Keep the fewest words that make up this fraction of the text's words. */
  coverage?: number;
  /** "cmudict", or the path of a word list. */
  dictionary?: string;
}

/** The lexicon entries to keep: every symbol, and the commonest words. Ties go by spelling. */
export async function chooseVocabulary(
  { tokens, counts }: Lexicon,
  options: VocabularyOptions,
): Promise<number[]> {
  const { vocabularySize = Infinity, minWordCount = 1, coverage = 1 } = options;
  const dictionary = options.dictionary ? await loadDictionary(options.dictionary) : undefined;
  const symbols: number[] = [];
  let words: number[] = [];
  let occurrences = 0;
  for (let entry = 1; entry < tokens.length; entry++) {
    if (!isWord(tokens[entry])) symbols.push(entry);
    else {
      occurrences += counts[entry];
      if (counts[entry] >= minWordCount && (dictionary?.has(tokens[entry]) ?? true)) words.push(entry);
    }
  }
  if (words.length === 0) {
    throw new CorpusError(
      "No word passes the limits on the vocabulary. Check --dictionary and the minimum counts.",
    );
  }
  if (words.length > vocabularySize) {
    // Sorting numbers alone is quick, and spares sorting the long tail by spelling.
    const least = Float64Array.from(words.map((entry) => counts[entry])).sort()[
      words.length - vocabularySize
    ];
    words = words.filter((entry) => counts[entry] >= least);
  }
  words.sort((a, b) => counts[b] - counts[a] || (tokens[a] < tokens[b] ? -1 : 1));

  let size = 0;
  for (
    let covered = 0;
    size < Math.min(words.length, vocabularySize) && covered < coverage * occurrences;
    size++
  ) {
    covered += counts[words[size]];
  }
  return [...symbols, ...words.slice(0, size)];
}
