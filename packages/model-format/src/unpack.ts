import { expectValid } from "./errors.ts";
import type { PlainLevel } from "./plain-trie.ts";
import { Children, type TrieLevel } from "./trie.ts";

/** Every n-gram of a model, for exporting it. Prediction never needs this. */
export function unpackTrie(trie: TrieLevel[]): PlainLevel[] {
  const levels = trie.map(({ size, probabilities }) => ({
    words: new Uint32Array(size),
    childOffsets: new Uint32Array(size + 1),
    logProbabilities: new Float32Array(size).map((_, index) => Math.log10(probabilities.get(index))),
    logBackoffs: new Float32Array(size),
  }));
  levels[0].words = levels[0].words.map((_, id) => id);

  const children = new Children();
  let suffixes = new Uint32Array(0);
  for (let depth = 0; depth + 1 < trie.length; depth++) {
    const { words, childOffsets, logBackoffs } = levels[depth];
    const childSuffixes = new Uint32Array(trie[depth + 1].size);
    for (let index = 0; index < words.length; index++) {
      trie[depth].findChildren(index, children);
      const { start, end } = children;
      expectValid(start === end || start === childOffsets[index], "child offsets are out of order");
      childOffsets[index + 1] = childOffsets[index] + end - start;
      logBackoffs[index] = Math.log10(children.backoff);
      const firstSibling = depth > 0 ? levels[depth - 1].childOffsets[suffixes[index]] : 0;
      for (let child = start; child < end; child++) {
        const suffix = firstSibling + trie[depth + 1].rankAt(children, child);
        expectValid(suffix < words.length, "a word's rank is out of range");
        childSuffixes[child] = suffix;
        levels[depth + 1].words[child] = words[suffix];
      }
    }
    suffixes = childSuffixes;
  }
  return levels;
}
