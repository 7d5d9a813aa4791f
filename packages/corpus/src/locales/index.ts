export { stemmer, stopWords } from "./languages.ts";
export { type CleaningOptions, tokenizerSettings } from "./settings.ts";
export { loadDictionary } from "./word-lists.ts";
