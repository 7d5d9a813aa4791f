import { Children, type TrieLevel } from "./trie.ts";

/**
 * A position in the trie: the children of the empty context, of the last word, of the last two, and so on for
 * as long as the model knows them. Each list is a subset of the one before, and names its words by rank in it.
 */
export class ContextChain {
  readonly levels: TrieLevel[];
  /** `children[n]` follow the last n words, and lie in `levels[n]`. */
  readonly children: Children[];
  /** How many of them are in use. */
  length = 1;
  /** For each level, the product of the backoff weights of the longer contexts. */
  readonly scales: Float64Array;
  /** Where the last `find` ended: an index for each level that has the word. */
  readonly path: Int32Array;
  /** The words that led here, latest first, and how many there were. */
  readonly #words: Int32Array;
  #wordCount = 0;

  constructor(levels: TrieLevel[]) {
    this.levels = levels;
    this.children = levels.map(() => new Children());
    this.children[0].end = levels[0].size;
    this.scales = new Float64Array(levels.length).fill(1);
    this.path = new Int32Array(levels.length);
    this.#words = new Int32Array(levels.length);
  }

  /** Moves to after `history`, of which only the last sentence counts. One word on from here is a single step. */
  moveTo(history: ArrayLike<number>): void {
    let from = history.length;
    const earliest = Math.max(0, from - this.levels.length + 1);
    while (from > earliest && history[--from] !== 0);
    const count = history.length - from;
    let isNext = count > 1 && count === Math.min(this.#wordCount + 1, this.levels.length - 1);
    for (let back = count - 1; back >= 0; back--) {
      const word = history[history.length - 1 - back];
      isNext &&= back === 0 || word === this.#words[back - 1];
      this.#words[back] = word;
    }
    this.#wordCount = count;
    if (isNext) from = history.length - 1;
    else this.length = 1;
    for (; from < history.length; from++) {
      const known = Math.min(this.find(history[from]), this.levels.length - 1);
      for (let depth = 0; depth < known; depth++) {
        this.levels[depth].findChildren(this.path[depth], this.children[depth + 1]);
      }
      this.length = known + 1;
    }
    for (let depth = this.length - 1, scale = 1; depth >= 0; depth--) {
      this.scales[depth] = scale;
      scale *= this.children[depth].backoff;
    }
  }

  /** The order of the longest n-gram that ends in `word` here. */
  find(word: number): number {
    this.path[0] = word;
    let order = 1;
    for (let rank = word; order < this.length; order++) {
      const siblings = this.children[order];
      const index = this.levels[order].search(siblings, rank);
      if (index < 0) break;
      this.path[order] = index;
      rank = index - siblings.start;
    }
    return order;
  }

  /** The backed-off value of the word for which `find` has just returned `order`. */
  probabilityAt(order: number): number {
    return this.scales[order - 1] * this.levels[order - 1].probabilities.get(this.path[order - 1]);
  }

  /** Whether the word at `index` of level `depth` also follows the next longer context. */
  isInLonger(depth: number, index: number): boolean {
    if (depth + 1 >= this.length) return false;
    return this.levels[depth + 1].search(this.children[depth + 1], index - this.children[depth].start) >= 0;
  }

  /** The index in level `depth` of the first word at or after the one at `shorterIndex` of the level before. */
  boundAt(depth: number, shorterIndex: number): number {
    const shorter = this.children[depth - 1];
    if (shorterIndex >= shorter.end) return this.children[depth].end;
    const index = this.levels[depth].search(this.children[depth], shorterIndex - shorter.start);
    return index < 0 ? ~index : index;
  }

  wordAt(depth: number, index: number): number {
    let at = index;
    for (let level = depth; level > 0; level--) {
      const { start, end } = this.children[level - 1];
      at = Math.max(0, Math.min(start + this.levels[level].rankAt(this.children[level], at), end - 1));
    }
    return at;
  }
}
