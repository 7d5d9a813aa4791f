import { type Model, UNKNOWN_ID } from "@foreword/model-format";
import { foldKey, normalizeWord } from "@foreword/text";
import { type Candidate, keepBest, type Ranker } from "./ranker.ts";
import { findEdits, findSlips } from "./typos.ts";

const SHORTEST_TYPO = 3;
const LONGEST_TYPO = 24;
/** A word this rare may be one of the corpus's own misspellings. */
const RARE = 1e-5;

/** The best `k` words for what has been typed of one, at the ranker's place. */
export function complete(ranker: Ranker, model: Model, typed: string, k: number): Candidate[] {
  const key = foldKey(typed);
  const exact = exactCompletions(ranker, key, normalizeWord(typed), k);
  const leader: Candidate | undefined = exact[0];
  if (key.length < SHORTEST_TYPO || key.length > LONGEST_TYPO) return exact;
  if (leader && (leader.id === UNKNOWN_ID || model.trie[0].probabilities.get(leader.id) > RARE)) return exact;

  const stuck = !leader || foldKey(leader.spelling) === key;
  const best = [...exact];
  for (const [respelling, chance] of stuck ? findEdits(key, model.vocabulary) : findSlips(key)) {
    for (const candidate of ranker.best(respelling, k)) {
      keepBest(best, { ...candidate, probability: candidate.probability * chance }, k);
    }
  }
  if (!leader || best[0].id === leader.id) return best;

  // A word that was first and still matches stays first: the writer may be reaching for it.
  if (complete(ranker, model, typed.slice(0, -1), 1)[0]?.id !== leader.id) return best;
  const others = best.filter(({ id }) => id !== leader.id).slice(0, k - 1);
  return [
    leader,
    ...others.map((other) => ({ ...other, probability: Math.min(other.probability, leader.probability) })),
  ];
}

/** An apostrophe or accent may be skipped, but one that was typed is meant: "we'" is not "were". */
function exactCompletions(ranker: Ranker, key: string, token: string, k: number): Candidate[] {
  const marked =
    token === key ? [] : ranker.best(key, k, (spelling) => spelling.toLowerCase().startsWith(token));
  return marked.length > 0 ? marked : ranker.best(key, k);
}
