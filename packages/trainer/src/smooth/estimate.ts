/**
 * What every method comes down to, for one order: a value for each n-gram, and for each n-gram of the order
 * below, the weight by which it passes on the words that it does not list.
 */
export interface Estimate {
  probabilities: Float32Array;
  contextBackoffs: Float32Array;
}

export function emptyEstimate(trie: { counts: Uint32Array }[], depth: number): Estimate {
  return {
    probabilities: new Float32Array(trie[depth].counts.length),
    contextBackoffs: new Float32Array(depth > 0 ? trie[depth - 1].counts.length : 1).fill(1),
  };
}
