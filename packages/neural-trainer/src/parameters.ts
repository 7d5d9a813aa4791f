import { type Algebra, type Matrix, padded } from "./algebra.ts";

export interface Shape {
  /** The shortlist's tokens, and one more class for all the others. */
  classes: number;
  /** Floats in an embedding, and in the network's output. */
  width: number;
  /** LSTM cells. */
  units: number;
}

/** One value for each weight of the network: the weights themselves, their gradients or a moment of those. */
export interface Parameters {
  /** Everything below, as one row. */
  all: Matrix;
  /** By class. They serve both the input and the softmax. */
  embeddings: Matrix;
  classBias: Matrix;
  /** From [embedding, previous output] to [forget, candidate, output]. */
  gates: Matrix;
  gateBias: Matrix;
  /** From the cells to the output. */
  projection: Matrix;
}

export function allocateParameters(algebra: Algebra, { classes, width, units }: Shape): Parameters {
  const all = algebra.matrix(1, padded(classes) * (width + 1) + units * (7 * width + 3));
  let next = all.address;
  const take = (rows: number, columns: number): Matrix => {
    const address = next;
    next += rows * columns * 4;
    return { address, rows, columns, stride: columns * 4 };
  };
  return {
    all,
    embeddings: take(padded(classes), width),
    classBias: take(1, padded(classes)),
    gates: take(3 * units, 2 * width),
    gateBias: take(1, 3 * units),
    projection: take(width, units),
  };
}

/** Starts the network at about the unigram distribution. */
export function initialise(
  algebra: Algebra,
  weights: Parameters,
  frequencies: Float64Array,
  random: () => number,
): void {
  const fill = (matrix: Matrix, deviation: number): void => {
    const values = algebra.floats(matrix);
    for (let i = 0; i < values.length; i++) values[i] = (2 * random() - 1) * Math.sqrt(3) * deviation;
  };
  fill(weights.embeddings, 0.1);
  fill(weights.gates, 2 / Math.sqrt(weights.gates.columns));
  fill(weights.projection, 1 / Math.sqrt(weights.projection.columns));
  algebra.floats(weights.classBias).set(frequencies.map(Math.log));
  // Forget gates start spread out, so that some cells hold a word and others a topic.
  const units = weights.projection.columns;
  const gateBias = algebra.floats(weights.gateBias);
  for (let unit = 0; unit < units; unit++) gateBias[unit] = -1.5 + (4.5 * unit) / units;
}
