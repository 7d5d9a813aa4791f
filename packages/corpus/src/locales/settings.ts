import type { TokenizerSettings } from "@foreword/text";
import { CorpusError } from "../errors.ts";
import { findLanguage, stopWords } from "./languages.ts";
import { localeName, localeScript } from "./locale.ts";
import { readWordList } from "./word-lists.ts";

export interface CleaningOptions {
  locale?: string;
  /** The path of a list to use in place of the locale's, or false for none. */
  profanity?: string | false;
  expandContractions?: boolean;
  /** Spell out ordinals, symbols and common abbreviations. */
  spellOut?: boolean;
  keepPunctuation?: boolean;
  keepNumbers?: boolean;
  removeStopWords?: boolean;
  /** Turn words that are not in the locale's script into gaps. */
  removeForeign?: boolean;
  /** "cmudict" or the path of a word list. */
  dictionary?: string;
}

/** The tokenizer settings that cleaning options stand for. An option that could do nothing is refused. */
export async function tokenizerSettings(options: CleaningOptions): Promise<TokenizerSettings> {
  const locale = localeName(options.locale);
  const language = await findLanguage(locale);
  const needed = <List>(list: List | undefined, flag: string): List => {
    if (list === undefined) throw new CorpusError(`${flag} is not available for ${locale}. Leave it out.`);
    return list;
  };
  const blockedWords = options.profanity ? await readBlockList(options.profanity) : language?.profanity;
  return {
    locale,
    abbreviations: language?.abbreviations ?? [],
    blockedWords: options.profanity === false ? [] : [...new Set(blockedWords)].sort(),
    stopWords: options.removeStopWords
      ? needed(language && (await stopWords(locale)), "--remove-stop-words")
      : [],
    expansions: {
      ...(options.expandContractions && needed(language?.contractions, "--expand-contractions")),
      ...(options.spellOut && needed(language?.spelledOut, "--spell-out")),
    },
    keepPunctuation: options.keepPunctuation ?? true,
    keepNumbers: options.keepNumbers ?? true,
    script: options.removeForeign ? needed(unicodeScript(options.locale), "--remove-foreign") : "",
  };
}

/** Published lists come with commas as often as with line breaks. A phrase matches no single word, so it is dropped. */
async function readBlockList(path: string): Promise<string[]> {
  const entries = (await readWordList(path)).flatMap((line) => line.split(/[,;\t]/));
  return entries.map((entry) => entry.replaceAll('"', "").trim()).filter((entry) => /^\S+$/.test(entry));
}

/** Japanese, Korean and Chinese locales name a mixture or a variant, which is no Unicode script. */
function unicodeScript(locale: string | undefined): string | undefined {
  const script = localeScript(locale);
  return /^(Jpan|Kore|Han[st])$/.test(script ?? "") ? undefined : script;
}
