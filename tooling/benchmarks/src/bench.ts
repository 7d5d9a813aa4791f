import { join } from "node:path";
import { HOLDOUT, type Inputs, type Size } from "./inputs.ts";
import { type Built, compressKenlm, trainKenlm } from "./peers.ts";
import { foreword, typical } from "./run.ts";

export const HOLDOUT_FLAGS = ["--holdout", `${100 * HOLDOUT}%`];

export interface Settings {
  inputs: Inputs;
  /** For this run's models and other passing files. */
  scratch: string;
  /** For the results. */
  out: string;
  /** The course benchmark's folder. */
  course: string | undefined;
  /** How many times the corpus the generated text is. */
  times: number;
}

/** What the sections of one run share. Each model is made once, and its run is the one that is reported. */
export class Bench {
  readonly settings: Settings;
  readonly #built = new Map<string, Built>();

  constructor(settings: Settings) {
    this.settings = settings;
  }

  file(name: string): string {
    return join(this.settings.scratch, name.replace(/[^\w.]+/g, "-"));
  }

  model(size: Size, flags: string[] = []): Built {
    return this.#once(`${size} ${flags.join(" ")}.fwd`, (path) => {
      const args = ["train", this.settings.inputs.paths[size], ...HOLDOUT_FLAGS, ...flags, "-o", path];
      return { path, run: typical(() => foreword(args)) };
    });
  }

  /** The same lines that `model` trains on, tokenized for the peers. */
  tokens(size: Size): Built {
    return this.#once(`${size}.tokens`, (path) => {
      const args = ["tokenize", this.settings.inputs.paths[size], ...HOLDOUT_FLAGS];
      return { path, run: typical(() => foreword(args, { stdout: path })) };
    });
  }

  kenlm(size: Size): Built {
    return this.#once(`${size}.kenlm`, () => trainKenlm(this.tokens(size).path));
  }

  kenlmTrie(): Built {
    return this.#once("kenlm.trie", () => compressKenlm(this.kenlm("full").path));
  }

  #once(name: string, build: (path: string) => Built): Built {
    const built = this.#built.get(name) ?? build(this.file(name));
    this.#built.set(name, built);
    return built;
  }
}
