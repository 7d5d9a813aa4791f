import { workerData } from "node:worker_threads";
import { Algebra } from "./algebra.ts";
import { type Job, PASSAGES, progressOf, STEPS } from "./job.ts";
import { Optimiser } from "./optimiser.ts";
import { allocateParameters } from "./parameters.ts";
import { seededRandom } from "./random.ts";
import { SampledSoftmax } from "./softmax.ts";
import { Streams } from "./streams.ts";
import { Unrolled } from "./unrolled.ts";

const NEGATIVES = 512;

const job: Job = workerData;
const { batch, counters, learned } = job;
const algebra = new Algebra(job.memory);
const gradients = allocateParameters(algebra, job.shape);
const random = seededRandom(job.seed);
const softmax = new SampledSoftmax(
  algebra,
  learned.weights,
  job.frequencies,
  NEGATIVES,
  batch.streams,
  random,
);
const network = new Unrolled(algebra, learned.weights, softmax, batch);
const optimiser = new Optimiser(algebra, learned);
const streams = new Streams(job.passages, batch.streams, () => Atomics.add(counters, PASSAGES, 1));

// No thread waits for another: each applies its own batches to the shared weights as it finishes them.
while (progressOf(job) < 1) {
  network.run(streams, gradients);
  // The rates fall in a straight line, to zero at the end of the budget.
  const pace = job.pace * (1 - progressOf(job));
  optimiser.update(gradients, batch.streams * batch.steps, Atomics.add(counters, STEPS, 1) + 1, pace);
}
