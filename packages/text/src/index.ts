export { Blocklist } from "./blocklist.ts";
export { wordInProgress, wordRemainder } from "./caret.ts";
export { capitalize, matchCase, revealsCasing, withoutSentenceCapital } from "./casing.ts";
export { foldKey, normalizeWord } from "./normalize.ts";
export { isProse, looksSecret } from "./secrets.ts";
export { PLAIN_SETTINGS, type TokenizerSettings } from "./settings.ts";
export { Tokenizer } from "./tokenizer.ts";
export { BOUNDARY, GAP, isWord, MAX_WORD_LENGTH, NUMBER, UNKNOWN } from "./tokens.ts";
