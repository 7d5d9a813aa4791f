import type { StoredNetwork } from "./format.ts";
import { allocate, type Kernels } from "./kernels.ts";
import { Layer } from "./layer.ts";

/** The output and then the cells, after some tokens. Never changed once made. */
export type State = Float32Array;

/** Enough for the current word and for those that a phrase looks ahead to. */
const KEPT_DISTRIBUTIONS = 6;

/** The network's two operations: reading a token, and giving the next one's distribution. */
export class Lstm {
  readonly blank: State;
  readonly #kernels: Kernels;
  readonly #embeddings: Layer;
  readonly #gates: Layer;
  readonly #projection: Layer;
  /** An embedding followed by `#state`, so that its start is the gates' input. */
  readonly #input: Float32Array;
  readonly #state: Float32Array;
  readonly #cells: Float32Array;
  readonly #gateValues: Float32Array;
  /** The most recently used is last. */
  readonly #distributions: { state?: State; values: Float32Array }[];

  constructor(kernels: Kernels, stored: StoredNetwork) {
    this.#kernels = kernels;
    this.#embeddings = new Layer(kernels, stored.embeddings);
    this.#gates = new Layer(kernels, stored.gates);
    this.#projection = new Layer(kernels, stored.projection);
    const { rows: width, columns: units } = this.#projection;
    const classes = this.#embeddings.rows;
    let address = allocate(kernels, 4 * (2 * width + 4 * units + KEPT_DISTRIBUTIONS * classes));
    const take = (length: number): Float32Array => {
      address += 4 * length;
      return new Float32Array(kernels.memory.buffer, address - 4 * length, length);
    };
    this.#input = take(2 * width + units);
    this.#state = this.#input.subarray(width);
    this.#cells = this.#state.subarray(width);
    this.#gateValues = take(3 * units);
    this.#distributions = Array.from({ length: KEPT_DISTRIBUTIONS }, () => ({
      values: take(classes).subarray(0, stored.ids.length + 1),
    }));
    this.blank = new Float32Array(width + units);
  }

  advance(state: State, tokenClass: number): State {
    const gates = this.#gateValues;
    this.#embeddings.copyRow(tokenClass, this.#input);
    this.#state.set(state);
    this.#gates.apply(gates, this.#input);
    // What the cells let out overwrites the forget gates, each of which has been read by then.
    this.#kernels.updateCells(gates.byteOffset, this.#cells.byteOffset, gates.byteOffset, this.#cells.length);
    this.#projection.apply(this.#state, gates);
    return this.#state.slice();
  }

  distribution(state: State): Float32Array {
    const kept = this.#distributions;
    const [slot] = kept.splice(
      Math.max(
        0,
        kept.findIndex((candidate) => candidate.state === state),
      ),
      1,
    );
    kept.push(slot);
    if (slot.state !== state) {
      slot.state = state;
      this.#state.set(state);
      this.#embeddings.apply(slot.values, this.#state);
      this.#kernels.softmax(slot.values.byteOffset, this.#embeddings.rows);
    }
    return slot.values;
  }
}
