import type { IdRange, Model } from "@foreword/model-format";
import type { Network } from "@foreword/neural";
import { Backoff } from "./backoff.ts";
import { compareRated, type Distribution, type Rated } from "./distribution.ts";

/** A deeper look at the trie's best lowers the bound on the rest, which spares rating most of the shortlist. */
const MARGIN = 8;

/** (1 − weight) × backoff + weight × network. Rare words divide the network's rare class by unigram probability. */
export class Mixture implements Distribution {
  readonly #backoff: Backoff;
  readonly #network: Network;
  readonly #shares: Float32Array;
  readonly #firstWord: number;
  /** Among words: the unknown word, a symbol, takes far more than any of them. */
  readonly #largestRareShare: number;
  #byClass: Float32Array;

  constructor(model: Model, network: Network) {
    const { classes, ids } = network;
    this.#backoff = new Backoff(model);
    this.#network = network;
    this.#shares = network.classShares((id) => model.trie[0].probabilities.get(id));
    this.#firstWord = model.vocabulary.symbolCount;
    this.#largestRareShare = this.#shares.reduce(
      (largest, share, id) =>
        id >= this.#firstWord && classes[id] === ids.length ? Math.max(largest, share) : largest,
      0,
    );
    this.#byClass = network.predict([]);
  }

  moveTo(history: readonly number[]): void {
    this.#backoff.moveTo(history);
    this.#byClass = this.#network.predict(history);
  }

  rate(id: number): Rated {
    return this.#mixed(this.#backoff.rate(id));
  }

  networkShare(id: number): number {
    return this.#mix(0, this.#byNetwork(id)) / this.rate(id).probability;
  }

  /**
   * Starts from the trie's best. The last of those bounds the trie's value for every other word, so another word
   * is looked up only if that bound and its network probability could together beat the k-th. Words outside the
   * shortlist are passed over all at once unless the likeliest of them could.
   */
  top({ first, end }: IdRange, k: number): Rated[] {
    const seeds = this.#backoff.top({ first, end }, k + MARGIN);
    const best = seeds
      .map((rated) => this.#mixed(rated))
      .sort(compareRated)
      .slice(0, k);
    if (seeds.length < k + MARGIN) return best;

    const bound = seeds[seeds.length - 1].probability;
    const { classes, ids } = this.#network;
    const byClass = this.#byClass;
    let needed = this.#neededToBeat(best, bound);
    let start = first;
    while (start < end && classes[start] === ids.length) start++;
    for (
      let place = start < end ? classes[start] : ids.length;
      place < ids.length && ids[place] < end;
      place++
    ) {
      if (byClass[place] < needed) continue;
      insert(best, this.rate(ids[place]));
      needed = this.#neededToBeat(best, bound);
    }
    const rare = byClass[ids.length];
    if (rare * this.#largestRareShare < needed && first >= this.#firstWord) return best;
    for (let id = first; id < end; id++) {
      if (classes[id] !== ids.length || rare * this.#shares[id] < needed) continue;
      insert(best, this.rate(id));
      needed = this.#neededToBeat(best, bound);
    }
    return best;
  }

  /** The least network probability with which a word can reach the last of `best`, less a margin for rounding. */
  #neededToBeat(best: Rated[], backoff: number): number {
    return (best[best.length - 1].probability * (1 - 1e-9) - this.#mix(backoff, 0)) / this.#network.weight;
  }

  #mixed({ id, probability, order }: Rated): Rated {
    return { id, probability: this.#mix(probability, this.#byNetwork(id)), order };
  }

  #byNetwork(id: number): number {
    return this.#byClass[this.#network.classes[id]] * this.#shares[id];
  }

  #mix(backoff: number, network: number): number {
    return (1 - this.#network.weight) * backoff + this.#network.weight * network;
  }
}

/** Puts `rated` in its place and drops the last, unless it is there already or is worse than them all. */
function insert(best: Rated[], rated: Rated): void {
  const at = best.findLastIndex((other) => compareRated(other, rated) <= 0) + 1;
  if (at === best.length || best[at - 1]?.id === rated.id) return;
  best.copyWithin(at + 1, at)[at] = rated;
}
