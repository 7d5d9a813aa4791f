import { basename } from "node:path";
import { CorpusError } from "../errors.ts";
import { loadDictionary, stemmer, stopWords, tokenizerSettings } from "../locales/index.ts";
import type { CorpusOptions } from "../read.ts";
import type { Findings, ReportSettings } from "./report.ts";
import type { TermRules } from "./terms.ts";

export interface CleaningPlan {
  rules: TermRules;
  settings: ReportSettings;
  unchecked: (keyof Findings)[];
}

/** Every check that the locale allows is made and reported. Only those that the options ask for remove words. */
export async function planCleaning(options: CorpusOptions & { stem?: boolean }): Promise<CleaningPlan> {
  const { locale, blockedWords } = await tokenizerSettings(options);
  const script = await scriptOf(locale);
  const dictionary = options.dictionary ?? (/^en(_|$)/.test(locale) ? "cmudict" : undefined);
  const removed = kindsWhere({
    controlBytes: true,
    duplicateLines: options.dedupe,
    profanity: blockedWords.length > 0,
    numbers: true,
    foreignScript: options.removeForeign,
    outOfDictionary: options.dictionary,
  });
  const rules: TermRules = {
    blockedWords,
    script,
    dictionary: dictionary ? await loadDictionary(dictionary) : undefined,
    removed,
    stopWords: options.removeStopWords ? [] : await stopWords(locale),
    stem: options.stem ? await stemmer(locale) : undefined,
  };
  return {
    rules,
    settings: {
      locale,
      stemmed: Boolean(options.stem),
      contractionsExpanded: Boolean(options.expandContractions),
      stopWordsRemoved: Boolean(options.removeStopWords),
      dictionary: dictionary ? basename(dictionary) : null,
      script: script ? (new Intl.DisplayNames("en", { type: "script" }).of(script) ?? script) : null,
      removed,
    },
    unchecked: kindsWhere({
      profanity: blockedWords.length === 0,
      foreignScript: !script,
      outOfDictionary: !dictionary,
    }),
  };
}

/** "" for a locale that is written in no single script. */
async function scriptOf(locale: string): Promise<string> {
  try {
    return (await tokenizerSettings({ locale, removeForeign: true })).script;
  } catch (error) {
    if (error instanceof CorpusError) return "";
    throw error;
  }
}

function kindsWhere(conditions: Partial<Record<keyof Findings, unknown>>): (keyof Findings)[] {
  return (Object.keys(conditions) as (keyof Findings)[]).filter((kind) => conditions[kind]);
}
