import { CorpusError } from "../errors.ts";

const DEFAULT_LOCALE = "en_US";

/** What Foreword knows about a language. */
export interface Language {
  /** Lower case, without the dot. A word that often ends a sentence is not here, even if it is also short for one. */
  abbreviations: string[];
  /** Exact words that are never suggested. Ordinary words and words for an identity are not here. */
  profanity: string[];
  stopWords(): Promise<string[]>;
  stemmer(): Promise<(word: string) => string>;
  contractions?: Record<string, string>;
  /** Symbols, ordinals and abbreviations, as they are read aloud. */
  spelledOut: Record<string, string>;
}

function parseLocale(locale: string): Intl.Locale {
  try {
    const parsed = new Intl.Locale(locale.replace(/\..*/, "").replaceAll("_", "-")).maximize();
    if (parsed.language.length <= 3) return parsed;
  } catch {
    // A malformed tag and a language's full name get the same advice.
  }
  throw new CorpusError(`"${locale}" is not a locale. Give one such as en_US, de_DE or fr.`);
}

/** One spelling for "de", "de-DE" and "de_DE.UTF-8". */
export function localeName(locale = DEFAULT_LOCALE): string {
  if (locale === DEFAULT_LOCALE) return locale;
  const { language, region } = parseLocale(locale);
  return region ? `${language}_${region}` : language;
}

/** The Unicode script in which a locale's language is usually written, such as "Latn". */
export function localeScript(locale = DEFAULT_LOCALE): string | undefined {
  return parseLocale(locale).script;
}

/** The words of a block of text, in which `{a,b}` stands for each of its choices: `cat{,s}` is cat and cats. */
export function words(text: string): string[] {
  return text.trim().split(/\s+/).flatMap(expandChoices);
}

function expandChoices(pattern: string): string[] {
  const match = /\{(.*?)\}/.exec(pattern);
  return match
    ? match[1].split(",").flatMap((choice) => expandChoices(pattern.replace(match[0], choice)))
    : [pattern];
}
