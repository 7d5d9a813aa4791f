/** The longest n-gram that a model file can hold. */
export const MAX_ORDER = 6;

/**
 * The n-grams of one order, unpacked. Those with the same context are adjacent, in the order of their last
 * words. The first level has every id. Each n-gram's prefix and suffix must be in the level before.
 */
export interface LevelShape {
  words: Uint32Array;
  /** N-gram i's children are `childOffsets[i]` up to `childOffsets[i + 1]` in the next level. */
  childOffsets: Uint32Array;
}

/** With base-10 values, as in an ARPA file. */
export interface PlainLevel extends LevelShape {
  logProbabilities: Float32Array;
  logBackoffs: Float32Array;
}

/** For each n-gram, the index of the one without its first word, in the level before. Unigrams have none. */
export function findSuffixes(levels: LevelShape[]): Uint32Array[] {
  const suffixes: Uint32Array[] = [new Uint32Array(0)];
  if (levels.length > 1) suffixes.push(levels[1].words);
  for (let depth = 2; depth < levels.length; depth++) {
    suffixes.push(linkLevel(levels[depth - 2], levels[depth - 1], levels[depth].words, suffixes[depth - 1]));
  }
  return suffixes;
}

function linkLevel(
  shorter: LevelShape,
  contexts: LevelShape,
  words: Uint32Array,
  contextSuffixes: Uint32Array,
): Uint32Array {
  const suffixes = new Uint32Array(words.length);
  const { childOffsets, words: candidates } = contexts;
  for (let context = 0; context < candidates.length; context++) {
    const lastChild = childOffsets[context + 1];
    if (childOffsets[context] === lastChild) continue;
    let found = shorter.childOffsets[contextSuffixes[context]];
    const end = shorter.childOffsets[contextSuffixes[context] + 1];
    for (let child = childOffsets[context]; child < lastChild; child++) {
      const word = words[child];
      for (let choices = end - found; choices > 1; choices -= choices >>> 1) {
        const half = choices >>> 1;
        found += half & ~((word - candidates[found + half]) >> 31);
      }
      if (found === end || candidates[found] !== word)
        throw new RangeError("An n-gram's suffix is not in the trie.");
      suffixes[child] = found;
    }
  }
  return suffixes;
}
