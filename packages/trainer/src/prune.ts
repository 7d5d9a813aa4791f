import type { CountTrie, LinkedLevel } from "./count-trie.ts";

/** The trie without the n-grams whose priority is below `threshold`. Unigrams always stay. */
export function prune(trie: CountTrie, priorities: Uint16Array[], threshold: number): CountTrie {
  const pruned: CountTrie = [];
  let kept: Uint32Array = trie[0].words;
  let keptBefore: Uint32Array | undefined;
  let keptBeforeShorter: Uint32Array | undefined;
  for (let depth = 0; depth < trie.length; depth++) {
    const next = depth + 1 < trie.length ? select(priorities[depth + 1], threshold) : undefined;
    pruned.push(gather(trie[depth], kept, keptBeforeShorter, next?.keptBefore));
    keptBeforeShorter = keptBefore;
    if (next) ({ kept, keptBefore } = next);
  }
  return pruned;
}

/** The indexes that stay, and for every index (and one past the last) how many stay before it. */
function select(priorities: Uint16Array, threshold: number): { kept: Uint32Array; keptBefore: Uint32Array } {
  const keptBefore = new Uint32Array(priorities.length + 1);
  let count = 0;
  for (let index = 0; index < priorities.length; index++) {
    count += +(priorities[index] >= threshold);
    keptBefore[index + 1] = count;
  }
  const kept = new Uint32Array(count + 1);
  for (let index = 0; index < priorities.length; index++) kept[keptBefore[index]] = index;
  return { kept: kept.subarray(0, count), keptBefore };
}

function gather(
  level: LinkedLevel,
  kept: Uint32Array,
  newSuffixes: Uint32Array | undefined,
  newChildren: Uint32Array | undefined,
): LinkedLevel {
  const words = new Uint32Array(kept.length);
  const counts = new Uint32Array(kept.length);
  const suffixes = new Uint32Array(level.suffixes.length && kept.length);
  const childOffsets = new Uint32Array(kept.length + 1);
  for (let index = 0; index < kept.length; index++) {
    const old = kept[index];
    words[index] = level.words[old];
    counts[index] = level.counts[old];
    if (suffixes.length > 0)
      suffixes[index] = newSuffixes ? newSuffixes[level.suffixes[old]] : level.suffixes[old];
    if (newChildren) childOffsets[index + 1] = newChildren[level.childOffsets[old + 1]];
  }
  const { weights: oldWeights, frequencies } = level;
  const weights = oldWeights && new Float32Array(kept.length).map((_, index) => oldWeights[kept[index]]);
  return { words, counts, suffixes, childOffsets, weights, frequencies };
}
