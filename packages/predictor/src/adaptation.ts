import type { Distribution, Rated } from "./distribution.ts";
import type { Mention, RecentText, Term } from "./recent-text.ts";

// Tuned on held-out lines. Each mass is shared among the occurrences it counts and a prior number of imagined ones.
const WORD_MASS = 0.12;
const WORD_PRIOR = 15;
const PAIR_MASS = 0.08;
const TRIPLE_MASS = 0.15;
const SEQUENCE_PRIOR = 0.35;
/** A word this probable gains half as much, and so do the words that follow it. */
const COMMON = 0.0055;
/** A word more probable than this gains nothing merely for having occurred. */
const UBIQUITOUS = 0.008;
/** An occurrence this many tokens back counts half. */
const HALF_WEIGHT_DISTANCE = 150;
/** A word is seldom repeated within this many tokens. */
const TOO_SOON = 4;
const TOO_SOON_WEIGHT = 0.15;

/** A word of the text, and the mass that it gains for being there. */
export interface Echo {
  term: Term;
  spelling: string;
  /** What the model alone makes of it, or of the unknown word if it is one. */
  rated: Rated;
  boost: number;
}

/**
 * Writers repeat themselves. Each word of the text gains mass in three ways: for having occurred, more so if it
 * is rare, recent and suits the context; for having followed the last token; and for having followed the last two.
 * A term's `slot` is left as its place in the result.
 */
export function findEchoes({ mentions, unknownUnigram }: RecentText, distribution: Distribution): Echo[] {
  const echoes: Echo[] = [];
  const count = mentions.length;
  const last = mentions[count - 1].term;
  const beforeLast = mentions[count - 2].term;
  const { perPair, perTriple } = sequenceMasses(mentions, last, beforeLast);
  const faded = HALF_WEIGHT_DISTANCE * Math.log(1 + count / HALF_WEIGHT_DISTANCE);
  const perWord = WORD_MASS / (faded + WORD_PRIOR);

  for (let at = count - 1; at >= 2; at--) {
    const { term, spelling } = mentions[at];
    const follows = mentions[at - 1].term === last;
    if (spelling === undefined || (term.unigram > UBIQUITOUS && !follows)) continue;
    if (term.slot >= echoes.length || echoes[term.slot].term !== term) {
      term.slot = echoes.push({ term, spelling, rated: distribution.rate(term.id), boost: 0 }) - 1;
    }
    const echo = echoes[term.slot];
    if (follows) echo.boost += mentions[at - 2].term === beforeLast ? perPair + perTriple : perPair;
    if (term.unigram > UBIQUITOUS) continue;
    const suitability = Math.sqrt(echo.rated.probability / (term.unigram || unknownUnigram));
    echo.boost += perWord * suitability * rarity(term) * recency(count - at);
  }
  return echoes;
}

function sequenceMasses(
  mentions: Mention[],
  last: Term,
  beforeLast: Term,
): { perPair: number; perTriple: number } {
  let pairs = 0;
  let triples = 0;
  for (let at = 2; at < mentions.length; at++) {
    if (mentions[at - 1].term !== last) continue;
    pairs++;
    if (mentions[at - 2].term === beforeLast) triples++;
  }
  return {
    perPair: (PAIR_MASS * rarity(last)) / (pairs + SEQUENCE_PRIOR),
    perTriple: TRIPLE_MASS / (triples + SEQUENCE_PRIOR),
  };
}

function recency(distance: number): number {
  return (
    ((distance <= TOO_SOON ? TOO_SOON_WEIGHT : 1) * HALF_WEIGHT_DISTANCE) / (HALF_WEIGHT_DISTANCE + distance)
  );
}

function rarity({ unigram }: Term): number {
  return COMMON / (COMMON + unigram);
}
