import type { Algebra, Matrix } from "./algebra.ts";
import type { Parameters } from "./parameters.ts";

/** What training changes. Threads update it without locks: a rare lost update costs less than any waiting. */
export interface Learned {
  weights: Parameters;
  means: Parameters;
  variances: Parameters;
}

const ADAM = { rate: 0.012, beta1: 0.9, beta2: 0.99, decay: 0.01 };
const MUON = { rate: 0.0045, momentum: 0.95, decay: 0.05 };
/** The projection sums many cells into few outputs, so the same step moves its outputs further. */
const PROJECTION_PACE = 0.4;
/** The quintic that drives singular values towards 1. */
const NEWTON_SCHULZ = { a: 3.4445, b: -4.775, c: 2.0315, rounds: 5 };
const WARM_UP_STEPS = 20;
/** The limit on the norm of the gradient of the mean loss. */
const CLIP = 1;

/** Muon (orthogonalised momentum) for the two weight matrices, and AdamW for embeddings and biases. */
export class Optimiser {
  readonly #algebra: Algebra;
  readonly #learned: Learned;
  readonly #gram: Matrix;
  readonly #polynomial: Matrix;

  constructor(algebra: Algebra, learned: Learned) {
    const side = learned.weights.gates.columns;
    this.#algebra = algebra;
    this.#learned = learned;
    this.#gram = algebra.matrix(side, side);
    this.#polynomial = algebra.matrix(side, side);
  }

  /** Applies and then clears `gradients`, a sum over `tokens`. `fullPace` multiplies the rates. */
  update(gradients: Parameters, tokens: number, step: number, fullPace: number): void {
    const norm = this.#algebra.norm(gradients.all) / tokens;
    if (Number.isFinite(norm)) {
      const scale = Math.min(1, CLIP / norm) / tokens;
      const pace = Math.min(1, step / WARM_UP_STEPS) * fullPace;
      this.#adam("embeddings", gradients, scale, pace, step, ADAM.decay);
      this.#adam("classBias", gradients, scale, pace, step, 0);
      this.#adam("gateBias", gradients, scale, pace, step, 0);
      this.#muon("gates", gradients, scale, pace);
      this.#muon("projection", gradients, scale, pace * PROJECTION_PACE);
    }
    this.#algebra.floats(gradients.all).fill(0);
  }

  #adam(
    name: keyof Parameters,
    gradients: Parameters,
    scale: number,
    pace: number,
    step: number,
    decay: number,
  ): void {
    const { weights, means, variances } = this.#learned;
    const { beta1, beta2 } = ADAM;
    const rate = ADAM.rate * pace;
    const corrected = (rate * Math.sqrt(1 - beta2 ** step)) / (1 - beta1 ** step);
    const { address, rows, columns } = weights[name];
    this.#algebra.kernels.adam(
      address,
      gradients[name].address,
      means[name].address,
      variances[name].address,
      rows * columns,
      scale,
      beta1,
      beta2,
      corrected,
      1 - rate * decay,
    );
  }

  #muon(name: "gates" | "projection", gradients: Parameters, scale: number, pace: number): void {
    const algebra = this.#algebra;
    const { weights, means } = this.#learned;
    const direction = gradients[name];
    const rate = MUON.rate * pace;
    algebra.blend(means[name], MUON.momentum, direction, scale);
    algebra.blend(direction, scale, means[name], MUON.momentum);
    this.orthogonalise(direction);
    // This gives the step the typical size of one of Adam's at the same rate.
    const size = 0.2 * Math.sqrt(Math.max(direction.rows, direction.columns));
    algebra.blend(weights[name], 1 - rate * MUON.decay, direction, -rate * size);
  }

  /** Brings the singular values of `x` near 1 by Newton-Schulz iteration on its shorter side. */
  orthogonalise(x: Matrix): void {
    const algebra = this.#algebra;
    const { a, b, c, rounds } = NEWTON_SCHULZ;
    const wide = x.rows <= x.columns;
    const side = Math.min(x.rows, x.columns);
    const square = { rows: side, columns: side, stride: side * 4 };
    const gram = { ...this.#gram, ...square };
    const polynomial = { ...this.#polynomial, ...square };
    const values = algebra.floats(polynomial);
    algebra.blend(x, 1 / (algebra.norm(x) + 1e-12), x, 0);
    for (let round = 0; round < rounds; round++) {
      const vectors = algebra.left(x, wide ? "rows" : "columns");
      algebra.multiply(gram, vectors, vectors);
      const gramRows = algebra.left(gram, "rows");
      algebra.multiply(polynomial, gramRows, gramRows);
      algebra.blend(polynomial, c, gram, b);
      for (let i = 0; i < side; i++) values[i * (side + 1)] += a;
      if (wide) algebra.multiply(x, algebra.left(polynomial, "rows"), algebra.right(x, "columns"));
      else algebra.multiply(x, algebra.left(x, "rows"), algebra.right(polynomial, "rows"));
    }
  }
}
