export { shortcutModifier } from "./keys.ts";
export type { Caret, Offer, SuggestionSource, TextboxOptions } from "./options.ts";
export { attachTextbox, type Textbox } from "./textbox.ts";
