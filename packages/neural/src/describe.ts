import { readNetwork } from "./format.ts";

export interface NetworkInfo {
  /** The network's share of the mixture. */
  weight: number;
  /** Weights and biases. */
  parameters: number;
  /** The size of the shortlist, symbols included. */
  tokens: number;
  /** The length of an embedding. */
  width: number;
  /** LSTM cells. */
  units: number;
}

/** Needs no WebAssembly. Throws a ModelError if the bytes are not a sound network. */
export function describeNetwork(bytes: Uint8Array, vocabularySize: number): NetworkInfo {
  const { weight, ids, embeddings, gates, projection } = readNetwork(bytes, vocabularySize);
  const parameters = [embeddings, gates, projection].reduce(
    (sum, { bits, columns }) => sum + bits.length * (columns + 1),
    0,
  );
  return { weight, parameters, tokens: ids.length, width: embeddings.columns, units: projection.columns };
}
