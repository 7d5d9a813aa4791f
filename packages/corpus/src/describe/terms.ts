import { GAP, isWord, NUMBER, PLAIN_SETTINGS, Tokenizer, type TokenizerSettings } from "@foreword/text";
import type { Lexicon } from "../tokenize/lexicon.ts";
import type { Findings } from "./report.ts";

export type Finding = Exclude<keyof Findings, "controlBytes" | "duplicateLines">;

export interface TermRules {
  blockedWords: string[];
  /** Words in any other script are foreign; "" for none. */
  script: string;
  dictionary: Set<string> | undefined;
  removed: (keyof Findings)[];
  stopWords: string[];
  stem: ((word: string) => string) | undefined;
}

/** What the report counts: the words that cleaning keeps, or their stems. */
export interface Terms {
  /** By id, from the most frequent down, ties by spelling. Id 0 is no term, and no n-gram runs across it. */
  texts: string[];
  /** These have a value for each entry of the lexicon. */
  ids: Uint32Array;
  idsWithoutStopWords: Uint32Array;
  findings: (Finding | undefined)[];
}

/**
 * The corpus is read with nothing removed, since a gap does not say what it replaced. Removing the same words
 * here gives the same n-grams.
 */
export function chooseTerms({ tokens, counts }: Lexicon, rules: TermRules): Terms {
  const isProfane = removedBy({ blockedWords: rules.blockedWords });
  const isForeign = removedBy({ script: rules.script });
  const findings = tokens.map((token): Finding | undefined => {
    if (!isWord(token)) return token === NUMBER ? "numbers" : undefined;
    if (isProfane(token)) return "profanity";
    if (isForeign(token)) return "foreignScript";
    return rules.dictionary?.has(token) === false ? "outOfDictionary" : undefined;
  });

  const totals = new Map<string, number>();
  const termOfEntry = tokens.map((token, entry) => {
    const finding = findings[entry];
    if (!isWord(token) || (finding && rules.removed.includes(finding))) return undefined;
    const stem = rules.stem?.(token);
    // An innocent word can have a profane stem.
    const term = stem && !isProfane(stem) ? stem : token;
    totals.set(term, (totals.get(term) ?? 0) + counts[entry]);
    return term;
  });
  const ranked = [...totals].sort(([a, countA], [b, countB]) => countB - countA || (a < b ? -1 : 1));
  const texts = ["", ...ranked.map(([text]) => text)];
  const idOf = new Map(texts.map((text, id) => [text, id]));

  const ids = Uint32Array.from(termOfEntry, (term) => idOf.get(term ?? "") ?? 0);
  const stopWords = new Set(rules.stopWords);
  const idsWithoutStopWords = ids.map((id, entry) => (stopWords.has(tokens[entry]) ? 0 : id));
  return { texts, ids, idsWithoutStopWords, findings };
}

/** Asks the tokenizer itself, so that its rules are written once. */
function removedBy(settings: Partial<TokenizerSettings>): (word: string) => boolean {
  const tokenizer = new Tokenizer({ ...PLAIN_SETTINGS, ...settings });
  return (word) => tokenizer.chunk(word)[0] === GAP;
}
