import {
  decodeNetworkMessage,
  expectValid,
  type LayerMessage,
  ModelError,
  malformed,
  type NetworkMessage,
  PADDING,
} from "@foreword/model-format";

export const VERSION = 1;
export const MAX_BITS = 7;
export const BIAS_UNIT = 1 / 256;
/** The kernel's sums could overflow beyond this. */
const MAX_COLUMNS = 4096;
const MAX_CLASSES = 65535;

/** A `Layer` of network.proto. */
export interface StoredLayer {
  columns: number;
  bits: Uint8Array;
  scales: Uint8Array;
  biases: number[];
  codes: Uint8Array;
}

export interface StoredNetwork {
  weight: number;
  ids: Uint32Array;
  embeddings: StoredLayer;
  gates: StoredLayer;
  projection: StoredLayer;
}

/** Half the distance between neighbouring weights in a row that has this scale byte. */
export function scaleOf(byte: number): number {
  return 2 ** ((byte - 224) / 12);
}

export function codeBytes(bits: Uint8Array, columns: number): number {
  return (bits.reduce((sum, width) => sum + width, 0) * columns) / 8 + PADDING;
}

/** Throws a ModelError for anything but a sound network. */
export function readNetwork(bytes: Uint8Array, vocabularySize: number): StoredNetwork {
  const message = decode(bytes);
  if (message.version > VERSION) {
    throw new ModelError(
      "newer-version",
      "The model's network is newer than this release. Upgrade Foreword.",
    );
  }
  const { weight, idGaps } = message;
  expectValid(
    message.version === VERSION && weight >= 0 && weight <= 1,
    "its network has a wrong version or weight",
  );
  let last = 0;
  const ids = Uint32Array.from(idGaps, (gap, index) => {
    last += gap;
    expectValid((gap === 0) === (index === 0) && last < vocabularySize, "its network has a wrong word id");
    return last;
  });
  expectValid(ids.length > 0 && ids.length < MAX_CLASSES, "its network has no words or too many");
  const width = message.projection?.bits?.length ?? 0;
  const units = (message.gates?.bits?.length ?? 0) / 3;
  return {
    weight,
    ids,
    embeddings: readLayer(message.embeddings, ids.length + 1, width),
    gates: readLayer(message.gates, 3 * units, 2 * width),
    projection: readLayer(message.projection, width, units),
  };
}

function decode(bytes: Uint8Array): NetworkMessage {
  try {
    return decodeNetworkMessage(bytes);
  } catch (cause) {
    throw malformed("its network is not valid protobuf", { cause });
  }
}

function readLayer(message: LayerMessage | null | undefined, rows: number, columns: number): StoredLayer {
  const { bits, scales, biases, codes } = message ?? {};
  expectValid(
    columns > 0 &&
      columns <= MAX_COLUMNS &&
      columns % 16 === 0 &&
      bits?.length === rows &&
      scales?.length === rows &&
      biases?.length === rows &&
      bits.every((width) => width >= 1 && width <= MAX_BITS) &&
      codes?.length === codeBytes(bits, columns),
    "a layer of its network has the wrong size",
  );
  return { columns, bits, scales, biases, codes };
}
