import type { Vocabulary } from "@foreword/model-format";
import { foldKey } from "@foreword/text";

/** How likely a slip is, against typing what was meant: a letter doubled, undoubled or out of turn. */
const SLIP = 0.04;
/** Any other letter added, dropped or replaced. */
const MISTAKE = 0.002;
const SHORTEST_FOR_TWO_EDITS = 6;
/** In a long word, the vowel that is not heard is the one that is misspelled. */
const SHORTEST_FOR_VOWELS = 7;
const SOUNDALIKES: Record<string, string> = { a: "ie", e: "ai", i: "ae" };

type Visit = (respelling: string, chance: number) => void;

/**
 * What may have been meant by a typed key: prefixes of known words, each with the chance of that typo.
 * If the key starts some word it is only checked for slips. If it is `unknown`, every single edit is tried, and
 * failing that, a long key may have two.
 */
export function findRespellings(key: string, vocabulary: Vocabulary, unknown: boolean): Map<string, number> {
  const found = new Map<string, number>();
  const keep = (respelling: string, chance: number): void => {
    if (chance > (found.get(respelling) ?? 0) && vocabulary.hasPrefix(respelling))
      found.set(respelling, chance);
  };
  // No edit after the point where a key leaves the vocabulary can mend it.
  const forEachPlace = (text: string, from: number, visit: (at: number) => void): void => {
    for (let at = from; at < text.length && (!unknown || vocabulary.hasPrefix(text.slice(0, at))); at++)
      visit(at);
  };

  forEachPlace(key, 0, (at) => {
    slipsAt(key, at, keep);
    if (unknown) mistakesAt(key, at, vocabulary, keep);
  });
  if (!unknown || found.size > 0 || key.length < SHORTEST_FOR_TWO_EDITS) return found;
  forEachPlace(key, 0, (first) =>
    slipsAt(key, first, (once, chance) =>
      forEachPlace(once, first + 1, (second) => {
        slipsAt(once, second, (twice, again) => keep(twice, chance * again));
        keep(once.slice(0, second) + once.slice(second + 1), chance * MISTAKE);
      }),
    ),
  );
  return found;
}

function slipsAt(key: string, at: number, visit: Visit): void {
  if (at + 1 === key.length) return;
  const before = key.slice(0, at);
  const letter = key[at];
  if (letter === key[at + 1]) visit(before + key.slice(at + 1), SLIP);
  else visit(before + key[at + 1] + letter + key.slice(at + 2), SLIP);
  if (at === 0 || letter === key[at + 1]) return;
  visit(before + letter + key.slice(at), SLIP);
  if (key.length < SHORTEST_FOR_VOWELS) return;
  for (const vowel of SOUNDALIKES[letter] ?? "") visit(before + vowel + key.slice(at + 1), SLIP);
}

/** Tries only the letters that some word has at that place, so it works in any alphabet. */
function mistakesAt(key: string, at: number, vocabulary: Vocabulary, visit: Visit): void {
  const before = key.slice(0, at);
  const after = key.slice(at + 1);
  visit(before + after, MISTAKE);
  // Dropping the last letter already covers whatever might stand in its place.
  if (after === "") return;
  for (let { first: id, end } = vocabulary.withPrefix(before); id < end; id++) {
    const [letter] = foldKey(vocabulary.spelling(id)).slice(at);
    if (letter === undefined) continue;
    visit(before + letter + key[at] + after, MISTAKE);
    if (letter !== key[at]) visit(before + letter + after, MISTAKE);
    id = Math.max(id, vocabulary.withPrefix(before + letter).end - 1);
  }
}
