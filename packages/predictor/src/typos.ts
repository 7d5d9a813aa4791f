import type { Vocabulary } from "@foreword/model-format";
import { foldKey } from "@foreword/text";

/** How likely a slip is, against typing what was meant: a letter doubled, undoubled or out of turn. */
const SLIP = 0.04;
/** Any other letter added, dropped or replaced. */
const MISTAKE = 0.002;
const SHORTEST_FOR_TWO_EDITS = 6;

/** What may have been meant by a typed key: prefixes of known words, each with the chance of that typo. */
export type Respellings = Map<string, number>;

export function findSlips(key: string): Respellings {
  const slips: Respellings = new Map();
  for (let at = 0; at + 1 < key.length; at++) {
    const [before, letter, next, after] = [key.slice(0, at), key[at], key[at + 1], key.slice(at + 2)];
    if (letter === next) slips.set(before + letter + after, SLIP);
    else slips.set(before + next + letter + after, SLIP);
    if (at > 0 && letter !== next) slips.set(before + letter + letter + next + after, SLIP);
  }
  return slips;
}

/** Slips and mistakes, and for a long key that one edit cannot mend, a slip with a second edit. */
export function findEdits(key: string, vocabulary: Vocabulary): Respellings {
  const found: Respellings = new Map();
  const collect = (typed: string, chance: number): void => {
    for (const [respelling, own] of [...findMistakes(typed, vocabulary), ...findSlips(typed)]) {
      const { first, end } = vocabulary.withPrefix(respelling);
      if (first < end && respelling !== key)
        found.set(respelling, Math.max(chance * own, found.get(respelling) ?? 0));
    }
  };
  collect(key, 1);
  if (found.size === 0 && key.length >= SHORTEST_FOR_TWO_EDITS) {
    for (const [slip, chance] of findSlips(key)) collect(slip, chance);
  }
  return found;
}

/** Tries only the letters that some word has at that place, so it works in any alphabet. */
function findMistakes(key: string, vocabulary: Vocabulary): Respellings {
  const mistakes: Respellings = new Map();
  for (let at = 0; at < key.length; at++) {
    const before = key.slice(0, at);
    const letters = lettersAfter(before, vocabulary);
    mistakes.set(before + key.slice(at + 1), MISTAKE);
    if (letters.length === 0) break;
    // Dropping the last letter already covers whatever might stand in its place.
    if (at + 1 === key.length) break;
    for (const letter of letters) {
      mistakes
        .set(before + letter + key.slice(at), MISTAKE)
        .set(before + letter + key.slice(at + 1), MISTAKE);
    }
  }
  return mistakes;
}

function lettersAfter(prefix: string, vocabulary: Vocabulary): string[] {
  const letters: string[] = [];
  for (let { first: id, end } = vocabulary.withPrefix(prefix); id < end; id++) {
    const [letter] = foldKey(vocabulary.spelling(id)).slice(prefix.length);
    if (letter === undefined) continue;
    letters.push(letter);
    id = Math.max(id, vocabulary.withPrefix(prefix + letter).end - 1);
  }
  return letters;
}
