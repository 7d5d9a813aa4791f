import { MAX_BITS, type PlainLayer, quantiseLayer, type StoredNetwork } from "@foreword/neural";
import { Algebra, type Matrix } from "./algebra.ts";
import { createMemory } from "./kernels.ts";
import { allocateParameters, type Shape } from "./parameters.ts";

export type QuantisedNetwork = Omit<StoredNetwork, "weight">;

const GATE_BITS = 5;
const PROJECTION_BITS = 6;
/** Those of the least frequent token in the shortlist. */
const LEAST_EMBEDDING_BITS = 3;
/** A row's bits, scale and bias, and a token's id. */
const ROW_OVERHEAD_BYTES = 5;

/** An error costs in proportion to a token's frequency, so by Zipf's law four times the rank is a bit less. */
function embeddingBits(rank: number, classes: number): number {
  return Math.min(MAX_BITS, Math.floor(LEAST_EMBEDDING_BITS + Math.log2(classes / (rank + 1)) / 2));
}

export function estimateBytes({ classes, width, units }: Shape): number {
  let bits = units * width * (6 * GATE_BITS + PROJECTION_BITS);
  for (let rank = 0; rank < classes; rank++) bits += width * embeddingBits(rank, classes);
  return bits / 8 + ROW_OVERHEAD_BYTES * (classes + 3 * units + width);
}

/** `ids` gives the vocabulary's id for each token of the shortlist, in training's order, which is by frequency. */
export function quantise(values: Float32Array, shape: Shape, ids: number[]): QuantisedNetwork {
  const { embeddings, gates, projection } = layersOf(values, shape);
  centre(embeddings, gates);
  const order = [...Array.from(ids.keys()).sort((a, b) => ids[a] - ids[b]), ids.length];
  const uniform = (layer: PlainLayer, bits: number): Uint8Array =>
    new Uint8Array(layer.rows.length).fill(bits);
  return {
    ids: Uint32Array.from(ids).sort(),
    embeddings: quantiseLayer(
      {
        rows: order.map((rank) => embeddings.rows[rank]),
        biases: order.map((rank) => embeddings.biases[rank]),
      },
      Uint8Array.from(order, (rank) => embeddingBits(rank === ids.length ? 0 : rank, shape.classes)),
    ),
    gates: quantiseLayer(gates, uniform(gates, GATE_BITS)),
    projection: quantiseLayer(projection, uniform(projection, PROJECTION_BITS)),
  };
}

type Layer = { rows: Float32Array[]; biases: Float32Array };

/** The layers, as a copy of `values`. */
function layersOf(values: Float32Array, shape: Shape): Record<"embeddings" | "gates" | "projection", Layer> {
  const algebra = new Algebra(createMemory());
  const weights = allocateParameters(algebra, shape);
  algebra.floats(weights.all).set(values);
  const rowsOf = (matrix: Matrix, rows = matrix.rows): Float32Array[] =>
    Array.from({ length: rows }, (_, row) =>
      algebra.floats(matrix).subarray(row * matrix.columns, (row + 1) * matrix.columns),
    );
  return {
    embeddings: {
      rows: rowsOf(weights.embeddings, shape.classes),
      biases: algebra.floats(weights.classBias),
    },
    gates: { rows: rowsOf(weights.gates), biases: algebra.floats(weights.gateBias) },
    projection: { rows: rowsOf(weights.projection), biases: new Float32Array(shape.width) },
  };
}

/**
 * Takes their mean out of the embeddings, which leaves less to encode and changes no answer: a softmax ignores
 * what all its logits share, and the gates' biases take over the mean's part in the input.
 */
function centre(embeddings: Layer, gates: Layer): void {
  for (let column = 0; column < embeddings.rows[0].length; column++) {
    const mean = embeddings.rows.reduce((sum, row) => sum + row[column], 0) / embeddings.rows.length;
    for (const row of embeddings.rows) row[column] -= mean;
    for (const [index, row] of gates.rows.entries()) gates.biases[index] += row[column] * mean;
  }
}
