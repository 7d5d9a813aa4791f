import { wordInProgress, wordRemainder } from "@foreword/text";
import type { Caret } from "./options.ts";

/** Replaces the characters from `start` up to `end` and leaves the caret after `text`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

const CLOSING_MARK = /^[.,!?;:…)\]}”»]/u;
/** Space, an opening mark or a joining one. A straight quote opens when it follows a space or a bracket. */
const OPENS_WORD = /(?:^|[\s([{“‘„«¿¡/\-–—]|(?:^|[\s([{])["'*_])$/u;

function spaced(start: number, end: number, words: string, { before, after }: Caret): Edit {
  const lead = OPENS_WORD.test(before.slice(-3)) ? "" : " ";
  const closed = CLOSING_MARK.test(after) || /^["'’](?![\p{L}\p{N}])/u.test(after);
  // A space that is already there is taken in, so that the caret passes it.
  return { start, end: after.startsWith(" ") ? end + 1 : end, text: `${lead}${words}${closed ? "" : " "}` };
}

/** Puts `words` in place of the word that the caret is in, or between words at the caret. */
export function acceptance({ before, after }: Caret, words: string): Edit {
  const start = before.length - wordInProgress(before).length;
  const tail = start < before.length ? wordRemainder(after).length : 0;
  return spaced(start, before.length + tail, words, {
    before: before.slice(0, start),
    after: after.slice(tail),
  });
}

/** Adds `words` after the whole of `text`. */
export function continuation(text: string, words: string): Edit {
  return spaced(text.length, text.length, words, { before: text, after: "" });
}

/**
 * What typing `typed` should do just after an accepted word and its space: a closing mark goes before the
 * space, and a second space is not wanted. Undefined leaves the key to the browser.
 */
export function afterAcceptance({ before, after }: Caret, typed: string): Edit | undefined {
  const caret = before.length;
  if (typed === " ") return { start: caret, end: caret, text: "" };
  if (!CLOSING_MARK.test(typed)) return undefined;
  const keepsSpace = /^\S/.test(after) && !typed.endsWith(" ");
  return { start: caret - 1, end: caret, text: keepsSpace ? `${typed} ` : typed };
}

/** The characters that an edit adds, less the one key press that asked for it. */
export function keystrokesSaved({ start, end, text }: Edit): number {
  return Math.max(0, text.length - (end - start) - 1);
}

/** What to draw after the caret for `word`: the rest of it, or all of it if it respells what was typed. */
export function ghostText(caret: Caret, word: string): string {
  const { start, text } = acceptance(caret, word);
  const typed = caret.before.slice(start);
  if (!text.toLowerCase().startsWith(typed.toLowerCase())) return ` → ${word}`;
  return text.slice(typed.length).trimEnd();
}
