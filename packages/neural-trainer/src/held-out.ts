import type { Algebra } from "./algebra.ts";
import type { Job } from "./job.ts";
import type { Passages } from "./passages.ts";
import { SampledSoftmax } from "./softmax.ts";
import { Streams } from "./streams.ts";
import { Unrolled } from "./unrolled.ts";

const BATCH = { streams: 32, steps: 32 };
const MAX_BATCHES = 24;

/** A function that gives the current weights' loss on `passages`, in nats a token, with the full softmax. */
export function heldOutLoss(
  algebra: Algebra,
  { learned, frequencies }: Job,
  passages: Passages,
): () => number {
  const softmax = new SampledSoftmax(algebra, learned.weights, frequencies, Infinity, BATCH.streams, () => 0);
  const network = new Unrolled(algebra, learned.weights, softmax, BATCH);
  return (): number => {
    let taken = 0;
    const streams = new Streams(passages, BATCH.streams, () => taken++);
    let loss = 0;
    let batches = 0;
    for (; batches < MAX_BATCHES && taken < passages.starts.length; batches++) loss += network.run(streams);
    return loss / (batches * BATCH.streams * BATCH.steps);
  };
}
