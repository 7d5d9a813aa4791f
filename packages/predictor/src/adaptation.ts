import type { Distribution } from "./distribution.ts";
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

/**
 * Writers repeat themselves. Each word of the text gains mass in three ways: for having occurred, more so if it
 * is rare, recent and suits the context; for having followed the last token; and for having followed the last two.
 * The arrays are parallel, `count` long, and reused from one place in the text to the next.
 */
export class Echoes {
  count = 0;
  /** The sum of the boosts. */
  mass = 0;
  /** Each word's latest mention. */
  readonly mentions: Mention[] = [];
  /** What the model alone gives it, or gives the unknown word if it is one. */
  readonly probabilities: number[] = [];
  readonly boosts: number[] = [];

  collect({ mentions, unknownUnigram }: RecentText, distribution: Distribution): void {
    const { boosts, probabilities } = this;
    const end = mentions.length;
    const last = mentions[end - 1].term;
    const faded = HALF_WEIGHT_DISTANCE * Math.log(1 + end / HALF_WEIGHT_DISTANCE);
    const perWord = WORD_MASS / (faded + WORD_PRIOR);
    const followers: number[] = [];
    let mass = 0;
    this.count = 0;
    for (let at = end - 1; at >= 2; at--) {
      const mention = mentions[at];
      const { term } = mention;
      if (term === last && at < end - 1) followers.push(at + 1);
      if (mention.spelling === undefined || term.unigram > UBIQUITOUS) continue;
      const slot = this.#include(mention, distribution);
      const suitability = Math.sqrt(probabilities[slot] / (term.unigram || unknownUnigram));
      const boost = perWord * suitability * rarity(term) * recency(end - at);
      boosts[slot] += boost;
      mass += boost;
    }
    if (mentions[1].term === last && end > 2) followers.push(2);
    this.mass = followers.length > 0 ? mass + this.#boostFollowers(mentions, followers, distribution) : mass;
  }

  /** The term's place in the arrays, or -1. */
  find(term: Term): number {
    return term.slot < this.count && this.mentions[term.slot].term === term ? term.slot : -1;
  }

  boostOf(id: number): number {
    for (let slot = 0; slot < this.count; slot++)
      if (this.mentions[slot].term.id === id) return this.boosts[slot];
    return 0;
  }

  /** `followers` are the places just after each earlier mention of the last token. Returns the mass added. */
  #boostFollowers(mentions: Mention[], followers: number[], distribution: Distribution): number {
    const end = mentions.length;
    const isTriple = (at: number): boolean => mentions[at - 2].term === mentions[end - 2].term;
    const perPair = (PAIR_MASS * rarity(mentions[end - 1].term)) / (followers.length + SEQUENCE_PRIOR);
    const perTriple = TRIPLE_MASS / (followers.filter(isTriple).length + SEQUENCE_PRIOR);
    let mass = 0;
    for (const at of followers) {
      if (mentions[at].spelling === undefined) continue;
      const boost = isTriple(at) ? perPair + perTriple : perPair;
      const slot = this.#include(mentions[at], distribution);
      this.boosts[slot] += boost;
      mass += boost;
    }
    return mass;
  }

  #include(mention: Mention, distribution: Distribution): number {
    const { term } = mention;
    if (this.find(term) < 0) {
      term.slot = this.count++;
      this.mentions[term.slot] = mention;
      this.probabilities[term.slot] = distribution.rate(term.id).probability;
      this.boosts[term.slot] = 0;
    }
    return term.slot;
  }
}

function recency(distance: number): number {
  return (
    ((distance <= TOO_SOON ? TOO_SOON_WEIGHT : 1) * HALF_WEIGHT_DISTANCE) / (HALF_WEIGHT_DISTANCE + distance)
  );
}

function rarity({ unigram }: Term): number {
  return COMMON / (COMMON + unigram);
}
