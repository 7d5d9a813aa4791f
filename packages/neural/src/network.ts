import { readNetwork, type StoredNetwork } from "./format.ts";
import { loadKernels } from "./kernels.ts";
import { Lstm, type State } from "./lstm.ts";
import { windowOf } from "./window.ts";

/** Classes, each with the state after it. */
type Path = { tokenClass: number; state: State }[];

export class Network {
  /** The network's share of the mixture. */
  readonly weight: number;
  /** The shortlist, ascending. A token's place here is its class. */
  readonly ids: Uint32Array;
  /** The class of each id in the vocabulary. All outside the shortlist have the rare class, `ids.length`. */
  readonly classes: Uint16Array;
  readonly #lstm: Lstm;
  /** The latest run of classes read, and the one before it, which a look past the window's move comes back to. */
  readonly #paths: [Path, Path] = [[], []];

  constructor(lstm: Lstm, { weight, ids }: StoredNetwork, vocabularySize: number) {
    this.#lstm = lstm;
    this.weight = weight;
    this.ids = ids;
    this.classes = new Uint16Array(vocabularySize).fill(ids.length);
    for (const [tokenClass, id] of ids.entries()) this.classes[id] = tokenClass;
  }

  /**
   * The probability of each class after `context`: ids, oldest first, in which one 0 ends a sentence and a second
   * ends the line. The array is valid until the next call, and must
   * not be changed. A context that shares its start with the last one costs only the steps that are new.
   */
  predict(context: readonly number[]): Float32Array {
    const read = windowOf(context).map((id) => this.classes[id] ?? this.ids.length);
    const [inLatest, inOlder] = this.#paths.map((path) => sharedSteps(path, read));
    if (inOlder > inLatest || inLatest === 0) this.#paths.reverse();
    const [path] = this.#paths;
    const shared = Math.max(inLatest, inOlder);
    if (shared < read.length) path.length = shared;
    for (const tokenClass of read.slice(shared)) {
      path.push({
        tokenClass,
        state: this.#lstm.advance(path.at(-1)?.state ?? this.#lstm.blank, tokenClass),
      });
    }
    return this.#lstm.distribution(path[read.length - 1].state);
  }

  /** By id, its part of its class's probability: all of it, or for a rare word a part in proportion to `unigram`. */
  classShares(unigram: (id: number) => number): Float32Array {
    const shares = new Float32Array(this.classes.length).map((_, id) =>
      this.classes[id] === this.ids.length ? unigram(id) : 0,
    );
    const total = shares.reduce((sum, share) => sum + share) || 1;
    return shares.map((share, id) => (this.classes[id] === this.ids.length ? share / total : 1));
  }
}

function sharedSteps(path: Path, classes: number[]): number {
  let steps = 0;
  while (steps < path.length && path[steps].tokenClass === classes[steps]) steps++;
  return steps;
}

/** Undefined where WebAssembly SIMD cannot run. Throws a ModelError if the bytes are not a sound network. */
export async function loadNetwork(bytes: Uint8Array, vocabularySize: number): Promise<Network | undefined> {
  const stored = readNetwork(bytes, vocabularySize);
  const kernels = await loadKernels();
  return kernels && new Network(new Lstm(kernels, stored), stored, vocabularySize);
}
