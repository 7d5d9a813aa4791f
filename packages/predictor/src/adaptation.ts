import { UNKNOWN_ID } from "@foreword/model-format";
import type { Distribution, Rated } from "./distribution.ts";
import type { RecentText, Term } from "./recent-text.ts";

export const TUNING = {
  word: 0.12,
  wordPrior: 15,
  common: 2e-3,
  near: 0.2,
  nearSpan: 3,
  fade: 150,
  pair: 0.15,
  pairPrior: 1,
  pairCommon: 0.02,
  triple: 0.3,
  unknownFit: 1,
  skip: 0.01,
};

/** A word of the text, and the mass that it gains for being there. */
export interface Echo {
  term: Term;
  spelling: string;
  /** What the model alone makes of it, or of the unknown word if it is one. */
  rated: Rated;
  boost: number;
}

let sums = 0;

/**
 * Writers repeat themselves. Each word of the text gains mass in three ways: for having occurred, more so if it
 * is rare, recent and suits the context; for having followed the last token; and for having followed the last two.
 */
export function findEchoes({ mentions }: RecentText, distribution: Distribution): Echo[] {
  const echoes: Echo[] = [];
  const stamp = ++sums;
  const count = mentions.length;
  const last = mentions[count - 1].term;
  const beforeLast = mentions[count - 2].term;
  let pairs = 0;
  let triples = 0;
  let recency = 0;
  for (let at = 2; at < count; at++) {
    recency += fading(count - at);
    if (mentions[at - 1].term !== last) continue;
    pairs++;
    if (mentions[at - 2].term === beforeLast) triples++;
  }
  const wordWeight = TUNING.word / (recency + TUNING.wordPrior);
  const pairWeight =
    (TUNING.pair * damping(last.id === UNKNOWN_ID ? 0 : last.unigram, TUNING.pairCommon)) /
    (pairs + TUNING.pairPrior);
  const tripleWeight = TUNING.triple / (triples + TUNING.pairPrior);

  for (let at = count - 1; at >= 2; at--) {
    const { term, spelling } = mentions[at];
    if (spelling === undefined) continue;
    const known = term.id !== UNKNOWN_ID;
    const follows = mentions[at - 1].term === last;
    const common = known && term.unigram > TUNING.skip;
    if (common && !follows) continue;
    if (term.stamp !== stamp) {
      term.stamp = stamp;
      term.slot = echoes.push({ term, spelling, rated: distribution.rate(term.id), boost: 0 }) - 1;
    }
    const echo = echoes[term.slot];
    const fit =
      Math.sqrt(echo.rated.probability / term.unigram) *
      (known ? damping(term.unigram, TUNING.common) : TUNING.unknownFit);
    if (!common)
      echo.boost += wordWeight * fit * fading(count - at) * (count - at <= TUNING.nearSpan ? TUNING.near : 1);
    if (follows) echo.boost += pairWeight + (mentions[at - 2].term === beforeLast ? tripleWeight : 0);
  }
  return echoes;
}

function fading(distance: number): number {
  return TUNING.fade / (TUNING.fade + distance);
}

/** Near 1 for a rare word, and a half for one as common as `half`. */
function damping(unigram: number, half: number): number {
  return half / (half + unigram);
}
