import { END, type Passages } from "./passages.ts";

/** One step of a batch, with an element for each stream. */
export interface Step {
  inputs: Int32Array;
  targets: Int32Array;
  /** The stream's own index where it goes on from the last step, and -1 where it starts a passage. */
  carried: Int32Array;
}

/** Readers that go through passages side by side, each taking the next passage when it finishes one. */
export class Streams {
  readonly #passages: Passages;
  readonly #nextPassage: () => number;
  readonly #positions: Int32Array;

  constructor(passages: Passages, count: number, nextPassage: () => number) {
    this.#passages = passages;
    this.#nextPassage = nextPassage;
    this.#positions = new Int32Array(count).fill(-1);
  }

  read({ inputs, targets, carried }: Step): void {
    const { classes, starts } = this.#passages;
    for (let stream = 0; stream < inputs.length; stream++) {
      let at = this.#positions[stream];
      const finished = at < 0 || classes[at + 1] === END;
      if (finished) at = starts[this.#nextPassage() % starts.length];
      carried[stream] = finished ? -1 : stream;
      inputs[stream] = classes[at];
      targets[stream] = classes[at + 1];
      this.#positions[stream] = at + 1;
    }
  }
}
