import { normalizeWord } from "@foreword/text";
import type { Trial } from "./trials.ts";

const SUGGESTIONS_SHOWN = 3;
/** What may follow an accepted word for free: a keyboard takes its own space back before these marks. */
const CLOSING = /^(?:$|[\s.,;:!?…)\]}”»])/;

export interface Suggester {
  suggest(text: string, options: { k: number }): { word: string }[];
}

export interface Keystrokes {
  /** The keys that the line takes with no suggestions: one per code point. */
  all: number;
  /** Those of them that type a word or the space after one. */
  inWords: number;
  saved: number;
}

/**
 * Types `line` as someone who never errs and always looks at the suggestions. One key accepts a suggestion, which
 * types the rest of the word and a space; an unwanted space costs a backspace.
 */
export function countKeystrokes(suggester: Suggester, line: string, words: Trial[]): Keystrokes {
  const keystrokes = { all: [...line].length, inWords: 0, saved: 0 };
  for (const { start, end, target } of words) {
    const following = line.charAt(end);
    const letters = [...line.slice(start, end)];
    const keysToAccept = CLOSING.test(following) ? 1 : 2;
    let keysLeft = letters.length + (following === " " ? 1 : 0);
    let caret = start;
    keystrokes.inWords += keysLeft;
    for (const letter of letters) {
      if (keysLeft <= keysToAccept) break;
      const shown = suggester.suggest(line.slice(0, caret), { k: SUGGESTIONS_SHOWN });
      if (shown.some(({ word }) => normalizeWord(word) === target)) {
        keystrokes.saved += keysLeft - keysToAccept;
        break;
      }
      caret += letter.length;
      keysLeft--;
    }
  }
  return keystrokes;
}
