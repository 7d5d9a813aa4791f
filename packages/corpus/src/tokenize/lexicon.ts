import { withoutSentenceCapital } from "@foreword/text";
import type { Spellings } from "./block-tokenizer.ts";
import { StringTable } from "./string-table.ts";

/** Every distinct token of a corpus. Entry 0 is the sentence boundary, uncounted; the rest are in no fixed order. */
export interface Lexicon {
  /** Lower case. */
  tokens: string[];
  /** Each token as it is usually written inside a sentence. */
  spellings: string[];
  counts: Float64Array;
}

/** Joins the threads' spellings. `entries[thread][spelling]` is that spelling's place in the lexicon. */
export function mergeSpellings(threads: Spellings[]): { lexicon: Lexicon; entries: Uint32Array[] } {
  const most = threads.reduce((sum, { counts }) => sum + counts.length / 2, 0);
  const tokens: string[] = [];
  const counts = new Float64Array(most);
  const table = new StringTable();
  const votes = new CasingVotes(most);
  const entries = threads.map((thread) => {
    const spellings = thread.joined.split(" ");
    const places = new Uint32Array(spellings.length);
    spellings.forEach((spelling, number) => {
      const token = spelling.toLowerCase();
      const entry = table.numberOf(token);
      if (entry === tokens.length) tokens.push(token);
      counts[entry] += thread.counts[2 * number] + thread.counts[2 * number + 1];
      votes.add(entry, spelling, thread.counts[2 * number + 1]);
      places[number] = entry;
    });
    return places;
  });
  const spellings = tokens.map((_, entry) => votes.winner(entry));
  return { lexicon: { tokens, spellings, counts: counts.slice(0, tokens.length) }, entries };
}

/** For each token, a linked list of its spellings and how often each stood inside a sentence. */
class CasingVotes {
  readonly #spellings: string[] = [""];
  readonly #votes: Float64Array;
  readonly #first: Uint32Array;
  readonly #next: Uint32Array;

  constructor(capacity: number) {
    this.#votes = new Float64Array(capacity + 1);
    this.#first = new Uint32Array(capacity);
    this.#next = new Uint32Array(capacity + 1);
  }

  add(entry: number, spelling: string, votes: number): void {
    let link = this.#first[entry];
    while (link !== 0 && this.#spellings[link] !== spelling) link = this.#next[link];
    if (link === 0) {
      link = this.#spellings.push(spelling) - 1;
      this.#next[link] = this.#first[entry];
      this.#first[entry] = link;
    }
    this.#votes[link] += votes;
  }

  /** Ties go to the later spelling in code order, which has the fewer capitals. */
  winner(entry: number): string {
    let best = this.#first[entry];
    for (let link = this.#next[best]; link !== 0; link = this.#next[link]) {
      const lead = this.#votes[link] - this.#votes[best];
      if (lead > 0 || (lead === 0 && this.#spellings[link] > this.#spellings[best])) best = link;
    }
    return this.#votes[best] > 0 ? this.#spellings[best] : withoutSentenceCapital(this.#spellings[best]);
  }
}
