import { type Model, UNKNOWN_ID } from "@foreword/model-format";
import { Blocklist, normalizeWord } from "@foreword/text";
import { Echoes } from "./adaptation.ts";
import { compareRated, type Distribution, type Rated } from "./distribution.ts";
import { PersonalBoost } from "./personal-boost.ts";
import type { PersonalDictionary } from "./personal-dictionary.ts";
import { RecentText } from "./recent-text.ts";

/** A word with the mass it has from each source. `probability` is their sum, which `Ranker.mass` normalises. */
export interface Candidate extends Rated {
  spelling: string;
  fromText: number;
  fromDictionary: number;
}

/** The unknown word's probability is shared among this many words for each that is known. */
const UNKNOWN_WORDS_PER_KNOWN = 10;
/** A deeper look at the model's best lowers the bound on the rest, which spares rating most of a dictionary. */
const DICTIONARY_MARGIN = 32;

/** Ranks words at one place in a text, by the model, the text so far and a personal dictionary together. */
export class Ranker {
  readonly text: RecentText;
  dictionary: PersonalDictionary | undefined;
  /** The total over all words. */
  mass = 1;
  readonly #model: Model;
  readonly #distribution: Distribution;
  readonly #adapt: boolean;
  readonly #echoes = new Echoes();
  readonly #profanity: Blocklist;
  readonly #blockedWords = new Set<string>();
  #blocked: Blocklist | undefined;
  #context: string | undefined;
  #personal: PersonalBoost | undefined;

  constructor(model: Model, distribution: Distribution, adapt: boolean) {
    this.text = new RecentText(model);
    this.#model = model;
    this.#distribution = distribution;
    this.#adapt = adapt;
    this.#profanity = new Blocklist(model.info.settings.blockedWords);
  }

  /** Each key of a word has the same context, which is worked out once. */
  moveTo(context: string): void {
    if (context !== this.#context) {
      this.text.read(context);
      this.#distribution.moveTo(this.text.history());
      if (this.#adapt) this.#echoes.collect(this.text, this.#distribution);
      this.#context = context;
    }
    const last = this.text.mentions[this.text.mentions.length - 1];
    this.#personal = this.dictionary && new PersonalBoost(this.dictionary, last.term);
    this.mass = 1 + this.#echoes.mass + (this.#personal?.mass ?? 0);
  }

  /** Lends the distribution to `use`, which may move it. */
  borrow<T>(use: (distribution: Distribution) => T): T {
    this.#context = undefined;
    return use(this.#distribution);
  }

  setBlocked(word: string, blocked: boolean): void {
    if (blocked) this.#blockedWords.add(normalizeWord(word));
    else this.#blockedWords.delete(normalizeWord(word));
    this.#blocked = undefined;
  }

  /** Training has already kept profanity out of the vocabulary. */
  allows({ id, spelling }: Pick<Candidate, "id" | "spelling">): boolean {
    if (id === UNKNOWN_ID && this.#profanity.blocks(normalizeWord(spelling))) return false;
    if (this.#blockedWords.size === 0) return true;
    this.#blocked ??= new Blocklist(this.#blockedWords);
    return !this.#blocked.blocks(normalizeWord(spelling));
  }

  /** Any word, known or not. */
  rate(word: string): Candidate {
    const token = normalizeWord(word);
    const term = this.text.find(token);
    const slot = term ? this.#echoes.find(term) : -1;
    if (slot >= 0) return this.#echo(slot);
    const spelling = this.dictionary?.find(token)?.word ?? word;
    return this.#candidate(this.#distribution.rate(this.#model.vocabulary.idOf(token)), spelling, 0);
  }

  /**
   * Exactly the best `k` allowed words whose folded keys start with `key`. Adapting only adds mass, so they are
   * all among the model's best `k` and the words that gain.
   */
  best(key: string, k: number, accepts?: (spelling: string) => boolean): Candidate[] {
    const personal = this.#personal;
    const echoes = this.#echoes;
    const best: Candidate[] = [];
    const offer = (candidate: Candidate): void => {
      if (this.allows(candidate) && (!accepts || accepts(candidate.spelling))) keepBest(best, candidate, k);
    };

    const { vocabulary } = this.#model;
    const range = key ? vocabulary.withPrefix(key) : { first: vocabulary.symbolCount, end: vocabulary.size };
    let mostUnseen = 0;
    for (let seen = 0, depth = personal ? k + DICTIONARY_MARGIN : k; best.length < k; depth *= 4) {
      const top = range.first < range.end ? this.#distribution.top(range, depth) : [];
      for (; seen < top.length; seen++) offer(this.#candidate(top[seen], "", echoes.boostOf(top[seen].id)));
      mostUnseen = top.length < depth ? 0 : top[depth - 1].probability;
      if (top.length < depth) break;
    }

    const toBeat = (): number => (best.length < k ? 0 : best[k - 1].probability);
    for (let slot = 0, least = personal ? 0 : toBeat(); slot < echoes.count; slot++) {
      const { id, key: own } = echoes.mentions[slot].term;
      const most =
        this.#ownProbability({ id, probability: echoes.probabilities[slot] }) + echoes.boosts[slot];
      if (most >= least && own.startsWith(key)) offer(this.#echo(slot));
    }
    if (!personal) return best;

    for (const token of personal.followers.keys()) {
      if (personal.dictionary.find(token)?.key.startsWith(key)) offer(this.rate(token));
    }
    mostUnseen = Math.max(mostUnseen, this.#ownProbability(this.#distribution.rate(UNKNOWN_ID)));
    for (const entry of personal.dictionary.ranked()) {
      if (mostUnseen + personal.forOccurring(entry) < toBeat()) break;
      if (entry.key.startsWith(key)) offer(this.rate(entry.token));
    }
    return best;
  }

  #echo(slot: number): Candidate {
    const { term, spelling = term.token } = this.#echoes.mentions[slot];
    return this.#candidate(this.#distribution.rate(term.id), spelling, this.#echoes.boosts[slot]);
  }

  #ownProbability({ id, probability }: Omit<Rated, "order">): number {
    return id === UNKNOWN_ID
      ? probability / (UNKNOWN_WORDS_PER_KNOWN * this.#model.vocabulary.size)
      : probability;
  }

  #candidate(rated: Rated, unknownSpelling: string, fromText: number): Candidate {
    const { id } = rated;
    const spelling = id === UNKNOWN_ID ? unknownSpelling : this.#model.vocabulary.spelling(id);
    const fromDictionary = this.#personal?.of(spelling.toLowerCase()) ?? 0;
    const probability = this.#ownProbability(rated) + fromText + fromDictionary;
    return {
      id,
      probability,
      order: id === UNKNOWN_ID ? 0 : rated.order,
      spelling,
      fromText,
      fromDictionary,
    };
  }
}

/** Inserts into a list of at most `k`, best first, in which a word stands once, at its best. */
export function keepBest(best: Candidate[], candidate: Candidate, k: number): void {
  let at = best.length;
  while (at > 0 && compareRated(candidate, best[at - 1]) < 0) at--;
  if (at >= k) return;
  const twin = best.findIndex(({ spelling }) => spelling === candidate.spelling);
  if (twin >= 0 && twin < at) return;
  for (let to = twin >= 0 ? twin : Math.min(best.length, k - 1); to > at; to--) best[to] = best[to - 1];
  best[at] = candidate;
}
