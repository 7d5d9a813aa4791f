import { type Model, UNKNOWN_ID } from "@foreword/model-format";
import { foldKey, normalizeWord } from "@foreword/text";
import { type Candidate, keepBest, type Ranker } from "./ranker.ts";
import { findRespellings } from "./typos.ts";

const SHORTEST_TYPO = 3;
const LONGEST_TYPO = 24;
/** A word under this multiple of the average probability may be one of the corpus's own misspellings. */
const RARE = 2;
/** A long typo that is mended into a whole word was more likely that word than the start of a longer one. */
const WHOLE_WORD = 8;
const SHORTEST_WHOLE_WORD = 6;

/** The best `k` words for what has been typed of one, at the ranker's place. */
export function complete(ranker: Ranker, model: Model, typed: string, k: number): Candidate[] {
  const key = foldKey(typed);
  const exact = exactCompletions(ranker, key, normalizeWord(typed), k);
  const leader: Candidate | undefined = exact[0];
  if (key.length < SHORTEST_TYPO || key.length > LONGEST_TYPO) return exact;
  if (
    leader &&
    (leader.id === UNKNOWN_ID || model.trie[0].probabilities.get(leader.id) > RARE / model.vocabulary.size)
  )
    return exact;

  const best = [...exact];
  for (const [respelling, chance] of findRespellings(key, model.vocabulary, !leader)) {
    for (const candidate of ranker.best(respelling, k)) keepBest(best, weighed(candidate, chance), k);
    const whole = key.length >= SHORTEST_WHOLE_WORD ? ranker.rate(respelling) : undefined;
    if (whole?.order && ranker.allows(whole)) keepBest(best, weighed(whole, chance * WHOLE_WORD), k);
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

function weighed(candidate: Candidate, chance: number): Candidate {
  return { ...candidate, probability: candidate.probability * chance };
}

/** An apostrophe or accent may be skipped, but one that was typed is meant: "we'" is not "were". */
function exactCompletions(ranker: Ranker, key: string, token: string, k: number): Candidate[] {
  const marked =
    token === key ? [] : ranker.best(key, k, (spelling) => spelling.toLowerCase().startsWith(token));
  return marked.length > 0 ? marked : ranker.best(key, k);
}
