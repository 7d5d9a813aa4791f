import { readBits, viewOf } from "@foreword/model-format";
import { BIAS_UNIT, type StoredLayer, scaleOf } from "./format.ts";
import { allocate, type Kernels } from "./kernels.ts";

const PANEL = 16;

/**
 * A layer unpacked to a byte a weight. Rows go sixteen to a panel, two columns at a time, so that one load brings
 * a pair of weights from each of four rows and no sum ever crosses lanes:
 *
 *     a0 a1  b0 b1  ...  p0 p1 | a2 a3  b2 b3  ...  p2 p3 | ...
 */
export class Layer {
  /** Padded to whole panels. The extra rows give -Infinity, so a softmax passes them over. */
  readonly rows: number;
  readonly columns: number;
  readonly #kernels: Kernels;
  readonly #weights: number;
  readonly #scales: number;
  readonly #biases: number;
  readonly #scratch: number;

  constructor(kernels: Kernels, stored: StoredLayer) {
    const { columns } = stored;
    const rows = Math.ceil(stored.bits.length / PANEL) * PANEL;
    this.rows = rows;
    this.columns = columns;
    this.#kernels = kernels;
    this.#weights = allocate(kernels, rows * (columns + 8) + columns * 2);
    this.#scales = this.#weights + rows * columns;
    this.#biases = this.#scales + rows * 4;
    this.#scratch = this.#biases + rows * 4;

    const { buffer } = kernels.memory;
    const weights = new Int8Array(buffer, this.#weights);
    const codes = viewOf(stored.codes);
    for (let row = 0, bit = 0; row < stored.bits.length; row++) {
      const bits = stored.bits[row];
      const top = (1 << bits) - 1;
      for (
        let at = this.#startOf(row), left = columns;
        left > 0;
        left -= 2, at += 2 * PANEL, bit += 2 * bits
      ) {
        const pair = readBits(codes, bit, 2 * bits);
        weights[at] = 2 * (pair & top) - top;
        weights[at + 1] = 2 * (pair >> bits) - top;
      }
    }
    new Float32Array(buffer, this.#scales).set(Float32Array.from(stored.scales, scaleOf));
    new Float32Array(buffer, this.#biases, rows)
      .fill(-Infinity)
      .set(stored.biases.map((bias) => bias * BIAS_UNIT));
  }

  /** out = weights × input + biases. Both are views of the kernels' memory. */
  apply(out: Float32Array, input: Float32Array): void {
    this.#kernels.affine(
      out.byteOffset,
      input.byteOffset,
      this.#scratch,
      this.#weights,
      this.#scales,
      this.#biases,
      this.rows,
      this.columns,
    );
  }

  copyRow(row: number, to: Float32Array): void {
    const { buffer } = this.#kernels.memory;
    const weights = new Int8Array(buffer, this.#weights + this.#startOf(row));
    const [scale] = new Float32Array(buffer, this.#scales + row * 4, 1);
    for (let column = 0; column < this.columns; column++) {
      to[column] = weights[(column & ~1) * PANEL + (column & 1)] * scale;
    }
  }

  #startOf(row: number): number {
    return (row - (row % PANEL)) * this.columns + (row % PANEL) * 2;
  }
}
