import { MAX_MODEL_BYTES, type ModelDescription, modelWriter } from "@foreword/model-format";
import { isWord } from "@foreword/text";
import type { CountTrie } from "./count-trie.ts";
import { TrainingError } from "./errors.ts";
import { prune } from "./prune.ts";
import { quantiseTrie } from "./quantise.ts";
import { smooth, type TrainingMethod } from "./smooth/smooth.ts";
import { prioritise } from "./usefulness.ts";

/** One more than the highest priority: at this threshold only unigrams are left. */
const PRUNE_ALL = 2 ** 16;
/** A file this close to the limit is not worth another try. */
const CLOSE_ENOUGH = 0.99;
/** About what an n-gram takes besides its probability, and what a word takes. They only steer the search. */
const BITS_PER_NGRAM = 13.1;
const BYTES_PER_WORD = 7.5;

/** Prunes, smooths, quantises and writes the largest model whose file is at most `maxSize` bytes. */
export function fitModel(
  trie: CountTrie,
  description: ModelDescription & { method: TrainingMethod },
  bits: number,
  maxSize: number,
): Uint8Array {
  const write = modelWriter(description);
  const build = (kept: CountTrie): Uint8Array => {
    const suffixes = kept.map((level) => level.suffixes);
    return write(quantiseTrie(smooth(kept, description.method), suffixes, bits));
  };
  const limit = Math.min(maxSize, MAX_MODEL_BYTES);
  const fixedBytes = BYTES_PER_WORD * description.vocabulary.length + (description.network?.length ?? 0);
  const bytesPerNgram = (BITS_PER_NGRAM + bits) / 8;
  const ngrams = trie.slice(1).reduce((sum, { counts }) => sum + counts.length, 0);
  if (maxSize === Infinity || fixedBytes + ngrams * bytesPerNgram <= limit) {
    const whole = build(trie);
    if (whole.length <= limit) return whole;
  }

  const priorities = prioritise(trie, description.vocabulary.findIndex(isWord));
  const survivors = countSurvivors(priorities);
  const aim = (limit * (1 + CLOSE_ENOUGH)) / 2;
  let best: Uint8Array | undefined;
  // The answer has more n-grams than `fitting` and fewer than `excessive`. Each try narrows the gap.
  let fitting = -1;
  let excessive = Infinity;
  for (let wanted = (aim - fixedBytes) / bytesPerNgram; ; ) {
    const most = Math.max(0, Math.min(wanted, excessive - 1));
    const threshold = survivors.findIndex((count) => count <= most);
    const kept = survivors[threshold];
    if (best && kept <= fitting) return best;
    const file = build(prune(trie, priorities, threshold));
    if (file.length > limit) {
      if (kept === 0) throw tooSmall(file.length);
      excessive = kept;
    } else {
      if (file.length >= limit * CLOSE_ENOUGH) return file;
      [best, fitting] = [file, kept];
    }
    wanted = kept + (aim - file.length) / bytesPerNgram;
  }
}

/** How many n-grams above the first order each threshold leaves. */
function countSurvivors(priorities: Uint16Array[]): Float64Array {
  const survivors = new Float64Array(PRUNE_ALL + 1);
  for (const level of priorities.slice(1))
    for (let index = 0; index < level.length; index++) survivors[level[index]]++;
  for (let threshold = PRUNE_ALL - 1; threshold >= 0; threshold--)
    survivors[threshold] += survivors[threshold + 1];
  return survivors;
}

function tooSmall(bytes: number): TrainingError {
  const size = bytes.toLocaleString("en-US");
  return new TrainingError(
    `Even with no context the model takes ${size} bytes. Raise --max-size, or lower --vocabulary-size.`,
  );
}
