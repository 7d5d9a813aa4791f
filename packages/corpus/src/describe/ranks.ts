import { rounded } from "./distribution.ts";
import type { CountGroup, Detail, RankPoint, ZipfFit } from "./report.ts";
import type { TermCounts } from "./words.ts";

/** Each sampled rank is about this many times the one before. */
const RANK_STEP = 1.15;
/** Beyond the first ten thousand words or so, frequency falls faster, and one line no longer fits. */
const LAST_FITTED_RANK = 10_000;
const FEWEST_FITTED = 5;

/** What follows from the words' counts alone. `counts` descends, and is not empty. */
export function describeRanks(counts: Uint32Array): Pick<Detail, "ranks" | "zipf" | "wordsForCoverage"> {
  const words = counts.reduce((sum, count) => sum + count, 0);
  const ranks: RankPoint[] = [];
  const wordsForCoverage = [0];
  for (let rank = 1, sampled = 1, covered = 0; rank <= counts.length; rank++) {
    const count = counts[rank - 1];
    covered += count;
    while (100 * covered >= wordsForCoverage.length * words) wordsForCoverage.push(rank);
    if (rank === sampled || rank === LAST_FITTED_RANK || rank === counts.length) {
      ranks.push({ rank, count, covered });
      sampled = Math.ceil(rank * RANK_STEP);
    }
  }
  return { ranks, zipf: fitZipf(ranks), wordsForCoverage };
}

/**
 * Least squares of log count on log rank. The ranks are evenly spaced on that axis, so the tail does not outvote
 * the head. Words seen once are left out: they form a shelf that says nothing of the slope.
 */
function fitZipf(ranks: RankPoint[]): ZipfFit | null {
  const points = ranks.filter(({ rank, count }) => rank <= LAST_FITTED_RANK && count > 1);
  const last = points[points.length - 1];
  if (points.length < FEWEST_FITTED || points[0].count === last.count) return null;
  const mean = (value: (x: number, y: number) => number): number =>
    points.reduce((sum, { rank, count }) => sum + value(Math.log(rank), Math.log(count)), 0) / points.length;
  const meanX = mean((x) => x);
  const meanY = mean((_, y) => y);
  const slope = mean((x, y) => (x - meanX) * (y - meanY)) / mean((x) => (x - meanX) ** 2);
  return { exponent: rounded(-slope), scale: rounded(Math.exp(meanY - slope * meanX)), lastRank: last.rank };
}

/** The most frequent terms that add at most `bytes` to the JSON of an empty list, and never less than one. */
export function lookupList({ ids, counts }: TermCounts, texts: string[], bytes: number): CountGroup[] {
  const groups: CountGroup[] = [];
  for (let rank = 0, used = 0; rank < ids.length; rank++) {
    const text = texts[ids[rank]];
    const tied = rank > 0 && counts[rank] === counts[rank - 1];
    used += Buffer.byteLength(tied ? ` ${text}` : `[${counts[rank]},"${text}"],`);
    if (used > bytes && rank > 0) break;
    if (tied) groups[groups.length - 1][1] += ` ${text}`;
    else groups.push([counts[rank], text]);
  }
  return groups;
}
