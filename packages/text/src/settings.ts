/** Everything that decides how text becomes tokens. A model carries the settings it was trained with. */
export interface TokenizerSettings {
  locale: string;
  /** Lower case, without the final dot, which ends no sentence. Initials and forms like "U.S." are built in. */
  abbreviations: string[];
  /** The entries of a Blocklist. A word that it blocks becomes a gap. */
  blockedWords: string[];
  /** Lower case. Each is removed without leaving a gap. */
  stopWords: string[];
  /** From a lower-case lexeme ("don't", "1st", "&", "mr.") to the words that replace it. */
  expansions: Record<string, string>;
  keepPunctuation: boolean;
  /** Whether a number becomes a placeholder rather than a gap. */
  keepNumbers: boolean;
  /** A Unicode script such as "Latin". Words in any other become gaps. Empty keeps them all. */
  script: string;
}

export const PLAIN_SETTINGS: TokenizerSettings = {
  locale: "",
  abbreviations: [],
  blockedWords: [],
  stopWords: [],
  expansions: {},
  keepPunctuation: true,
  keepNumbers: true,
  script: "",
};
