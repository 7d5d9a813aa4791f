import { LOG_ZERO, type PlainLevel, type QuantisedLevel, type QuantisedValues } from "@foreword/model-format";

/** Unigrams are few and are compared with each other most. A backoff weight seldom changes an order. */
const EXTRA_UNIGRAM_BITS = 4;
const SPARED_BACKOFF_BITS = 2;
const EMPHASIS = 0.25;
/** The number of bits that keeps every value as it is. */
export const EXACT_BITS = 32;
const FEWEST_BINS = 2 ** 14;

export function quantiseTrie(levels: PlainLevel[], suffixes: Uint32Array[], bits: number): QuantisedLevel[] {
  return levels.map((level, depth) => {
    const { words, childOffsets, logProbabilities } = level;
    const { contexts, logBackoffs } = findContexts(level);
    const probabilityBits = depth === 0 ? bits + EXTRA_UNIGRAM_BITS : bits;
    const exact = bits === EXACT_BITS;
    return {
      words,
      childOffsets,
      suffixes: suffixes[depth],
      contexts,
      probabilities: exact
        ? keepExactly(logProbabilities)
        : quantise(logProbabilities, probabilityBits, EMPHASIS),
      backoffs: exact
        ? keepExactly(logBackoffs)
        : quantise(logBackoffs, Math.max(1, bits - SPARED_BACKOFF_BITS), 0),
    };
  });
}

function findContexts({ childOffsets, logBackoffs }: PlainLevel): {
  contexts: Uint32Array;
  logBackoffs: Float32Array;
} {
  const contexts = new Uint32Array(logBackoffs.length);
  const theirs = new Float32Array(logBackoffs.length);
  let count = 0;
  for (let index = 0; index < logBackoffs.length; index++) {
    if (childOffsets[index + 1] === childOffsets[index] && logBackoffs[index] === 0) continue;
    contexts[count] = index;
    theirs[count++] = logBackoffs[index];
  }
  return { contexts: contexts.subarray(0, count), logBackoffs: theirs.subarray(0, count) };
}

/**
 * Shares at most 2^bits codes among the values. Squared error is least when codes are as dense as the cube root
 * of the values' density (Panter and Dite 1951). `emphasis` weights a value by that power of its probability,
 * since likely words are the ones whose order is seen. Each code stands for the mean of its values.
 */
function quantise(logs: Float32Array, bits: number, emphasis: number): QuantisedValues {
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < logs.length; index++) {
    least = Math.min(least, Math.max(logs[index], LOG_ZERO));
    most = Math.max(most, logs[index]);
  }
  const bins = Math.max(FEWEST_BINS, 2 ** (bits + 1));
  const binsPerUnit = most > least ? (bins - 1) / (most - least) : 0;
  const codes = new Uint32Array(logs.length);
  const sizes = new Float64Array(bins);
  const sums = new Float64Array(bins);
  for (let index = 0; index < logs.length; index++) {
    const log = Math.max(logs[index], LOG_ZERO);
    const bin = ((log - least) * binsPerUnit) | 0;
    codes[index] = bin;
    sizes[bin]++;
    sums[bin] += log;
  }

  const demands = sizes.map((size, bin) => size && Math.cbrt(size * 10 ** ((emphasis * sums[bin]) / size)));
  const codesPerDemand = 2 ** bits / demands.reduce((sum, demand) => sum + demand, 0);
  const codeOfBin = new Uint32Array(bins);
  const cells: { slot: number; size: number; sum: number }[] = [];
  for (let bin = 0, demanded = 0; bin < bins; demanded += demands[bin++]) {
    if (sizes[bin] === 0) continue;
    const slot = Math.min(Math.floor((demanded + demands[bin] / 2) * codesPerDemand), 2 ** bits - 1);
    if (cells.at(-1)?.slot !== slot) cells.push({ slot, size: 0, sum: 0 });
    codeOfBin[bin] = cells.length - 1;
    cells[cells.length - 1].size += sizes[bin];
    cells[cells.length - 1].sum += sums[bin];
  }
  for (let index = 0; index < codes.length; index++) codes[index] = codeOfBin[codes[index]];
  return { codebook: Float32Array.from(cells, ({ size, sum }) => sum / size), codes };
}

function keepExactly(logs: Float32Array): QuantisedValues {
  const values = logs.map((log) => Math.max(log, LOG_ZERO));
  const codebook = values.toSorted().filter((log, index, sorted) => log !== sorted[index - 1]);
  const codes = new Uint32Array(values.length).map((_, index) => {
    let code = 0;
    for (let choices = codebook.length; choices > 1; choices -= choices >>> 1) {
      if (codebook[code + (choices >>> 1)] <= values[index]) code += choices >>> 1;
    }
    return code;
  });
  return { codebook, codes };
}
