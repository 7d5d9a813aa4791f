import { type Algebra, columnsOf, type Matrix, type Packed } from "./algebra.ts";
import type { Parameters } from "./parameters.ts";
import type { SampledSoftmax } from "./softmax.ts";
import type { Step } from "./streams.ts";

export interface BatchSize {
  /** Passages read side by side. */
  streams: number;
  /** Steps that gradients flow back through. The state itself carries on into the next batch. */
  steps: number;
}

interface State {
  cells: Matrix;
  outputs: Matrix;
}

/** What one step's forward pass leaves for its backward pass. */
interface Frame extends Step, State {
  /** [embedding, previous output] */
  joined: Matrix;
  gates: Matrix;
  hidden: Matrix;
  outputGradient: Matrix;
}

/** The network unrolled over a batch: truncated backpropagation through time. */
export class Unrolled {
  readonly #algebra: Algebra;
  readonly #weights: Parameters;
  readonly #softmax: SampledSoftmax;
  readonly #initial: State;
  readonly #frames: Frame[];
  readonly #cellGradient: Matrix;
  readonly #packed = new Map<string, Packed>();

  constructor(algebra: Algebra, weights: Parameters, softmax: SampledSoftmax, { streams, steps }: BatchSize) {
    const { rows: width, columns: units } = weights.projection;
    const state = (): State => ({
      cells: algebra.matrix(streams, units),
      outputs: algebra.matrix(streams, width),
    });
    this.#algebra = algebra;
    this.#weights = weights;
    this.#softmax = softmax;
    this.#initial = state();
    this.#cellGradient = algebra.matrix(streams, units);
    this.#frames = Array.from({ length: steps }, () => ({
      ...state(),
      inputs: algebra.integers(streams),
      targets: algebra.integers(streams),
      carried: algebra.integers(streams),
      joined: algebra.matrix(streams, 2 * width),
      gates: algebra.matrix(streams, 3 * units),
      hidden: algebra.matrix(streams, units),
      outputGradient: algebra.matrix(streams, width),
    }));
  }

  /** Reads a batch and returns its summed loss in nats, whose gradient is added to `gradients`. */
  run(text: { read(step: Step): void }, gradients?: Parameters): number {
    const loss = this.#forward(text, gradients);
    if (gradients) this.#backward(gradients);
    const last = this.#frames[this.#frames.length - 1];
    this.#algebra.blend(this.#initial.cells, 0, last.cells, 1);
    this.#algebra.blend(this.#initial.outputs, 0, last.outputs, 1);
    return loss;
  }

  #forward(text: { read(step: Step): void }, gradients?: Parameters): number {
    const algebra = this.#algebra;
    const { embeddings, gateBias } = this.#weights;
    const width = embeddings.columns;
    const gateWeights = this.#pack("gates", "rows");
    const projection = this.#pack("projection", "rows");
    let previous = this.#initial;
    let loss = 0;
    for (const frame of this.#frames) {
      const { joined, gates, cells, hidden, outputs, outputGradient, carried } = frame;
      text.read(frame);
      algebra.gather(columnsOf(joined, 0, width), embeddings, frame.inputs);
      algebra.gather(columnsOf(joined, width, width), previous.outputs, carried);
      algebra.multiply(gates, algebra.left(joined, "rows"), gateWeights);
      algebra.kernels.cellForward(
        gates.address,
        gateBias.address,
        previous.cells.address,
        carried.byteOffset,
        cells.address,
        hidden.address,
        cells.rows,
        cells.columns,
      );
      algebra.multiply(outputs, algebra.left(hidden, "rows"), projection);
      loss += this.#softmax.run(outputs, frame.targets, gradients && { gradients, outputGradient });
      previous = frame;
    }
    return loss;
  }

  /** Overwrites each activation with its gradient once nothing needs it. */
  #backward(gradients: Parameters): void {
    const algebra = this.#algebra;
    const width = gradients.embeddings.columns;
    const gateWeights = this.#pack("gates", "columns");
    const projection = this.#pack("projection", "columns");
    algebra.floats(this.#cellGradient).fill(0);
    for (let step = this.#frames.length - 1; step >= 0; step--) {
      const { joined, gates, hidden, outputGradient, inputs, carried } = this.#frames[step];
      const previous: Frame | undefined = this.#frames[step - 1];
      algebra.multiply(
        gradients.projection,
        algebra.left(outputGradient, "columns"),
        algebra.right(hidden, "columns"),
        "add",
      );
      algebra.multiply(hidden, algebra.left(outputGradient, "rows"), projection);
      algebra.kernels.cellBackward(
        gates.address,
        gradients.gateBias.address,
        (previous ?? this.#initial).cells.address,
        carried.byteOffset,
        this.#cellGradient.address,
        hidden.address,
        hidden.rows,
        hidden.columns,
      );
      algebra.multiply(
        gradients.gates,
        algebra.left(gates, "columns"),
        algebra.right(joined, "columns"),
        "add",
      );
      algebra.multiply(joined, algebra.left(gates, "rows"), gateWeights);
      algebra.scatter(columnsOf(joined, 0, width), gradients.embeddings, inputs);
      if (previous) algebra.scatter(columnsOf(joined, width, width), previous.outputGradient, carried);
    }
  }

  #pack(name: "gates" | "projection", vectors: "rows" | "columns"): Packed {
    const key = `${name} ${vectors}`;
    const packed = this.#algebra.pack(this.#weights[name], vectors, this.#packed.get(key)?.address);
    this.#packed.set(key, packed);
    return packed;
  }
}
