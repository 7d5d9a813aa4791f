import { type CleaningOptions, findSources, readLines, tokenizerSettings } from "@foreword/corpus";
import { BOUNDARY_ID, LOG_ZERO } from "@foreword/model-format";
import { UNKNOWN } from "@foreword/text";
import { packModel } from "@foreword/trainer";
import { ArpaError } from "./errors.ts";
import { mergeWords } from "./merge-words.ts";
import { ArpaParser, type ParsedArpa } from "./parser.ts";
import { sortLevels } from "./sort-levels.ts";
import { importVocabulary } from "./vocabulary.ts";

/** Enough that importing changes no ranking that matters, and that an exported model comes back as it was. */
export const IMPORT_BITS = 12;

/** The cleaning options say how typed text is to be tokenized, which an ARPA file does not record. */
export interface ImportOptions extends CleaningOptions {
  encoding?: string;
  bits?: number;
  onProgress?(bytesRead: number, bytes?: number): void;
}

export interface Imported {
  bytes: Uint8Array;
  /** The file's n-grams, and what had to be done about them. */
  ngrams: { listed: number; filledIn: number; skipped: number };
  /** The file's tokens, those that joined another, and those of the latter that joined `<unk>`. */
  tokens: { listed: number; merged: number; unreadable: number };
}

/** Makes a model from an ARPA file, which may be gzipped, or "-" for standard input. */
export async function importArpa(path: string, options: ImportOptions = {}): Promise<Imported> {
  const settings = await tokenizerSettings(options);
  const { sources } = await findSources([path], { encoding: options.encoding });
  if (sources.length > 1) throw new ArpaError(`${path} holds ${sources.length} files; name one ARPA file`);
  const [source] = sources;
  const parser = new ArpaParser(source.label);
  for await (const lines of readLines(source, options, (read) => options.onProgress?.(read, source.bytes))) {
    for (const line of lines) parser.push(line);
  }
  const parsed = parser.finish();
  const { tokens, table, filledIn, listed, skipped } = parsed;
  const listedTokens = tokens.length;
  openVocabulary(parsed);

  const { spellings, newIds, unreadable } = importVocabulary(
    tokens,
    table.levels[0].logProbabilities,
    settings,
  );
  const levels = sortLevels(mergeWords(table, newIds, spellings.length));
  const bits = options.bits ?? IMPORT_BITS;
  const provenance = {
    trainer: "foreword arpa import",
    sources: [{ name: source.name, lines: parsed.lines }],
    tokens: 0,
    options: { bits: `${bits}` },
  };
  return {
    bytes: packModel({ vocabulary: spellings, levels, method: "imported", settings, provenance }, bits),
    ngrams: { listed, filledIn, skipped },
    tokens: { listed: listedTokens, merged: tokens.length - spellings.length, unreadable },
  };
}

/** Real text has unknown words and sentence ends. A file that allows for neither gives them its least probability. */
function openVocabulary({ tokens, table }: ParsedArpa): void {
  const [unigrams] = table.levels;
  const possible = unigrams.logProbabilities.subarray(0, unigrams.size).filter((value) => value > LOG_ZERO);
  const least = possible.reduce((lowest, value) => Math.min(lowest, value), 0);
  if (unigrams.logProbabilities[BOUNDARY_ID] <= LOG_ZERO) unigrams.logProbabilities[BOUNDARY_ID] = least;
  if (tokens.some((token) => token.toLowerCase() === UNKNOWN)) return;
  const unknown = table.addWord();
  tokens.push(UNKNOWN);
  unigrams.logProbabilities[unknown] = least;
}
