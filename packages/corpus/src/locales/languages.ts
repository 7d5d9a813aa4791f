import { CorpusError } from "../errors.ts";
import { type Language, localeName } from "./locale.ts";

const LANGUAGES: Record<string, () => Promise<{ language: Language }>> = {
  de: () => import("./german.ts"),
  en: () => import("./english.ts"),
  fi: () => import("./finnish.ts"),
  ru: () => import("./russian.ts"),
};

/** The lists for a locale's language, whatever its region, if there are any. */
export async function findLanguage(locale: string | undefined): Promise<Language | undefined> {
  const [code] = localeName(locale).split("_");
  return (await LANGUAGES[code]?.())?.language;
}

/** A locale's function words, or none if it has no list. */
export async function stopWords(locale?: string): Promise<string[]> {
  const list = await (await findLanguage(locale))?.stopWords();
  return [...new Set(list)].sort();
}

export async function stemmer(locale?: string): Promise<(word: string) => string> {
  const language = await findLanguage(locale);
  if (!language) throw new CorpusError(`There is no stemmer for ${localeName(locale)}. Leave out --stem.`);
  return language.stemmer();
}
