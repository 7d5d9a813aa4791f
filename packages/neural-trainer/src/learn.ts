import { availableParallelism } from "node:os";
import { Algebra } from "./algebra.ts";
import { type Checkpoint, type CorpusKey, writeCheckpoint } from "./checkpoint.ts";
import { heldOutLoss } from "./held-out.ts";
import { ELAPSED_TENTHS, type Job, PASSAGES, progressOf, STEPS, secondsSpent, tokensSeen } from "./job.ts";
import { createMemory } from "./kernels.ts";
import { MAX_PASSES, minutesOf, type NetworkOptions } from "./options.ts";
import { allocateParameters, initialise } from "./parameters.ts";
import { splitPassages } from "./passages.ts";
import type { Plan } from "./plan.ts";
import { seededRandom } from "./random.ts";
import { classesOf, type TrainingText } from "./shortlist.ts";
import { runThreads } from "./threads.ts";

/** A thread's gradients are as many steps stale as there are other threads. */
const MAX_THREADS = 8;
/** A token's two bytes, its share of the list of passages, and room for the network. */
const MEMORY_PER_TOKEN = 8;
/** Keeps positions in the text within 31 bits. */
const MAX_TOKENS = 1e9;
/** The loss is measured, and the checkpoint written, after this much time or this share of the budget. */
const SAVE_EVERY = { seconds: 120, fraction: 0.1 };

/** Trains from the start, or from `saved`, until the budget is spent. */
export async function learn(
  text: TrainingText,
  key: CorpusKey,
  plan: Plan,
  saved: Checkpoint | undefined,
  options: NetworkOptions,
): Promise<Checkpoint> {
  const { seed = 1, threads = availableParallelism(), checkpoint: path } = options;
  const { shape } = plan;
  const random = seededRandom(seed);
  const maxTokens = Math.min(MAX_TOKENS, (options.memory ?? Infinity) / MEMORY_PER_TOKEN);
  const split = splitPassages(text, classesOf(text.tokens, key.shortlist), shape.classes, maxTokens, random);

  const memory = createMemory();
  const algebra = new Algebra(memory);
  const [weights, means, variances] = [0, 1, 2].map(() => allocateParameters(algebra, shape));
  const values = [weights, means, variances].map(({ all }) => algebra.floats(all));
  const counters = new Uint32Array(new SharedArrayBuffer(12));
  if (saved) {
    for (const [i, array] of values.entries()) array.set(saved.values[i]);
    counters[STEPS] = saved.steps;
    counters[PASSAGES] = saved.passages;
    counters[ELAPSED_TENTHS] = saved.seconds * 10;
  } else initialise(algebra, weights, split.frequencies, random);
  const job: Job = {
    ...plan,
    memory,
    learned: { weights, means, variances },
    passages: split.training,
    frequencies: split.frequencies,
    counters,
    budget: { seconds: 60 * minutesOf(options), tokens: options.tokens ?? MAX_PASSES * split.tokens },
    seed: seed + 1 + counters[STEPS],
  };

  const measure = heldOutLoss(algebra, job, split.heldOut);
  let savedAt = 0;
  const save = async (finished: boolean): Promise<Checkpoint> => {
    savedAt = progressOf(job);
    const checkpoint = {
      key,
      shape,
      finished,
      heldOutLoss: measure(),
      seconds: secondsSpent(job),
      tokens: tokensSeen(job),
      steps: Atomics.load(counters, STEPS),
      passages: Atomics.load(counters, PASSAGES),
      values: finished ? values.slice(0, 1) : values,
    };
    if (path !== undefined) await writeCheckpoint(path, checkpoint);
    return checkpoint;
  };
  const report = ({ heldOutLoss }: Checkpoint): void =>
    options.onProgress?.({
      fraction: progressOf(job),
      seconds: secondsSpent(job),
      tokens: tokensSeen(job),
      heldOutLoss,
    });

  // Saving before any work finds out at once if the path cannot be written.
  let last = await save(false);
  report(last);
  await runThreads(job, Math.min(threads, MAX_THREADS), async () => {
    const due =
      secondsSpent(job) - last.seconds >= SAVE_EVERY.seconds ||
      progressOf(job) - savedAt >= SAVE_EVERY.fraction;
    if (due) last = await save(false);
    report(last);
  });
  last = await save(true);
  report(last);
  return last;
}
