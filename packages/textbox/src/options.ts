/** A suggestion. Foreword's own carry more, which the text box passes on untouched. */
export interface Offer {
  word: string;
}

/** A Foreword predictor, or anything that answers like one, at once or by a promise. */
export interface SuggestionSource<T extends Offer = Offer> {
  /** Words to replace the word in progress at the end of `text`, best first. */
  suggest(text: string, options: { k: number }): T[] | Promise<T[]>;
  /** The best suggestion and the words likely to follow it. Offered when there are two or more. */
  phrase?(text: string): string[] | Promise<string[]>;
}

/** The text on each side of the caret. */
export interface Caret {
  before: string;
  after: string;
}

export interface TextboxOptions<T extends Offer = Offer> {
  /** How many words to offer. Default 3. */
  k?: number;
  /** An empty element to hold the suggestion buttons. By default one is added after the textarea. */
  bar?: HTMLElement;
  /** An empty element to hold the phrase button. By default it follows the suggestions. */
  phraseBar?: HTMLElement;
  /** Called once new suggestions are on show. */
  onSuggestions?(suggestions: T[], caret: Caret): void;
  /** Called once a suggestion or a phrase is in the text. */
  onAccept?(accepted: { text: string; keystrokesSaved: number }): void;
  /** Called when the source fails. By default the error goes to `reportError`. */
  onError?(error: unknown): void;
}
