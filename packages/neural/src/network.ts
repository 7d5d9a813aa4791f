import { BOUNDARY_ID } from "@foreword/model-format";
import { readNetwork, type StoredNetwork } from "./format.ts";
import { loadKernels } from "./kernels.ts";
import { Lstm, type State } from "./lstm.ts";

export class Network {
  /** The network's share of the mixture. */
  readonly weight: number;
  /** The shortlist, ascending. A token's place here is its class. */
  readonly ids: Uint32Array;
  /** The class of each id in the vocabulary. All outside the shortlist have the rare class, `ids.length`. */
  readonly classes: Uint16Array;
  readonly #lstm: Lstm;
  /** The classes last read, and the state after each. */
  readonly #path: { tokenClass: number; state: State }[] = [];

  constructor(lstm: Lstm, { weight, ids }: StoredNetwork, vocabularySize: number) {
    this.#lstm = lstm;
    this.weight = weight;
    this.ids = ids;
    this.classes = new Uint16Array(vocabularySize).fill(ids.length);
    for (const [tokenClass, id] of ids.entries()) this.classes[id] = tokenClass;
  }

  /**
   * The probability of each class after `context`: ids, oldest first, in which one 0 ends a sentence and a second
   * ends the line. As in training, only the last line counts. The array is valid until the next call, and must
   * not be changed. A context that shares its start with the last one costs only the steps that are new.
   */
  predict(context: ArrayLike<number>): Float32Array {
    const ids = context.length > 0 ? context : [BOUNDARY_ID];
    let start = ids.length - 1;
    while (start > 0 && (ids[start] !== BOUNDARY_ID || ids[start - 1] !== BOUNDARY_ID)) start--;
    const path = this.#path;
    let state = this.#lstm.blank;
    for (let step = 0; start + step < ids.length; step++) {
      const tokenClass = this.classes[ids[start + step]] ?? this.ids.length;
      if (path[step]?.tokenClass !== tokenClass) {
        path.length = step;
        path.push({ tokenClass, state: this.#lstm.advance(state, tokenClass) });
      }
      state = path[step].state;
    }
    return this.#lstm.distribution(state);
  }
}

/** Undefined where WebAssembly SIMD cannot run. Throws a ModelError if the bytes are not a sound network. */
export async function loadNetwork(bytes: Uint8Array, vocabularySize: number): Promise<Network | undefined> {
  const stored = readNetwork(bytes, vocabularySize);
  const kernels = await loadKernels();
  return kernels && new Network(new Lstm(kernels, stored), stored, vocabularySize);
}
