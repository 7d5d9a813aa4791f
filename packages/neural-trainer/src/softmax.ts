import { type Algebra, type Matrix, padded } from "./algebra.ts";
import type { Parameters } from "./parameters.ts";

const SAMPLING_POWER = 0.6;
/** The bias of the columns that only pad the candidates. */
const IMPOSSIBLE = -1e9;

/** The chance that each class is drawn as a negative, for about `negatives` in all. */
export function drawChances(frequencies: Float64Array, negatives: number): Float64Array {
  if (negatives >= frequencies.length) return frequencies.map(() => 1);
  const flattened = frequencies.map((frequency) => frequency ** SAMPLING_POWER);
  let scale = negatives;
  for (let round = 0; round < 30; round++) {
    scale *= negatives / flattened.reduce((sum, share) => sum + Math.min(1, share * scale), 0);
  }
  return flattened.map((share) => Math.min(1, share * scale));
}

/**
 * Cross-entropy over a sample of the classes: one step's targets, and negatives drawn independently. Each logit
 * is lowered by the log of its class's chance of being there, so the optimum is that of the full softmax.
 */
export class SampledSoftmax {
  readonly #algebra: Algebra;
  readonly #weights: Parameters;
  readonly #chances: Float64Array;
  readonly #corrections: Float64Array;
  readonly #random: () => number;
  readonly #candidates: Int32Array;
  /** By class: its column among the candidates, or -1. */
  readonly #columns: Int32Array;
  readonly #targetColumns: Int32Array;
  readonly #logits: Matrix;
  readonly #embeddings: Matrix;
  readonly #bias: Matrix;
  readonly #biasGradient: Matrix;
  readonly #likelihoods: Matrix;

  constructor(
    algebra: Algebra,
    weights: Parameters,
    frequencies: Float64Array,
    negatives: number,
    streams: number,
    random: () => number,
  ) {
    const most = weights.embeddings.rows;
    this.#algebra = algebra;
    this.#weights = weights;
    this.#random = random;
    this.#chances = drawChances(frequencies, negatives);
    this.#corrections = this.#chances.map((chance, i) =>
      Math.log1p(-(1 - chance) * (1 - frequencies[i]) ** (streams - 1)),
    );
    this.#candidates = algebra.integers(most);
    this.#columns = new Int32Array(frequencies.length);
    this.#targetColumns = algebra.integers(streams);
    this.#logits = algebra.matrix(streams, most);
    this.#embeddings = algebra.matrix(most, weights.embeddings.columns);
    this.#bias = algebra.matrix(1, most);
    this.#biasGradient = algebra.matrix(1, most);
    this.#likelihoods = algebra.matrix(1, streams);
  }

  /** The summed loss in nats. With `into`, adds to the weights' gradients and sets that of the outputs. */
  run(
    outputs: Matrix,
    targets: Int32Array,
    into?: { gradients: Parameters; outputGradient: Matrix },
  ): number {
    const algebra = this.#algebra;
    const count = this.#draw(targets);
    const columns = padded(count);
    const logits = { ...this.#logits, columns, stride: columns * 4 };
    const embeddings = { ...this.#embeddings, rows: columns };
    const biasGradient = algebra.floats(this.#biasGradient).fill(0, 0, columns);
    algebra.gather(embeddings, this.#weights.embeddings, this.#candidates);
    algebra.multiply(logits, algebra.left(outputs, "rows"), algebra.right(embeddings, "rows"));
    algebra.kernels.softmaxGradient(
      logits.address,
      this.#bias.address,
      this.#biasGradient.address,
      this.#targetColumns.byteOffset,
      this.#likelihoods.address,
      logits.rows,
      columns,
    );
    if (into) {
      algebra.multiply(
        into.outputGradient,
        algebra.left(logits, "rows"),
        algebra.right(embeddings, "columns"),
      );
      algebra.multiply(embeddings, algebra.left(logits, "columns"), algebra.right(outputs, "columns"));
      algebra.scatter(embeddings, into.gradients.embeddings, this.#candidates);
      const classBias = algebra.floats(into.gradients.classBias);
      for (let column = 0; column < count; column++)
        classBias[this.#candidates[column]] += biasGradient[column];
    }
    return algebra.floats(this.#likelihoods).reduce((loss, likelihood) => loss - Math.log(likelihood), 0);
  }

  /** Chooses the candidates, sets their biases and returns their number. */
  #draw(targets: Int32Array): number {
    const columns = this.#columns.fill(-1);
    const chances = this.#chances;
    const classBias = this.#algebra.floats(this.#weights.classBias);
    const bias = this.#algebra.floats(this.#bias);
    for (const target of targets) columns[target] = 0;
    let count = 0;
    for (let candidate = 0; candidate < columns.length; candidate++) {
      if (columns[candidate] < 0 && this.#random() >= chances[candidate]) continue;
      columns[candidate] = count;
      this.#candidates[count] = candidate;
      bias[count++] = classBias[candidate] - this.#corrections[candidate];
    }
    this.#candidates.fill(-1, count, padded(count));
    bias.fill(IMPOSSIBLE, count, padded(count));
    for (let stream = 0; stream < targets.length; stream++)
      this.#targetColumns[stream] = columns[targets[stream]];
    return count;
  }
}
