import { CorpusError } from "../errors.ts";
import { type Resources, threadsFor } from "../resources.ts";
import { share, withThreads } from "../threads.ts";
import { allocateIds, type TokenStream } from "../token-stream.ts";
import { joinLevel, type NgramCounts, unigramLevel } from "./levels.ts";
import { checkNgrams, countNgrams, type PartitionCounts, type Plan } from "./partition.ts";
import { planPartitions } from "./plan.ts";
import type { Rules } from "./refine.ts";
import { paddedWidth } from "./rows.ts";
import { MAX_ORDER, type Survey, sumSurveys } from "./survey.ts";

export interface CountOptions {
  order: number;
  /** One for each order from 1. The last serves any higher order, and none is less than the one before. */
  minCounts: number[];
  /** Count only these sources. */
  sources?: number[];
  /** A weight for each source. */
  weights?: number[];
  /** Whether n-grams may start and end with the sentence boundary. They may by default. */
  sentenceMarks?: boolean;
  /** How many n-grams the caller can work on in so many bytes. More are refused. */
  maxNgrams?(bytes: number): number;
}

/** The memory for an n-gram and the work on it, when the caller does not say. */
const BYTES_PER_NGRAM = 36;

/** `room` is what the memory cap leaves beside the corpus. */
export async function count(
  whole: TokenStream,
  options: CountOptions,
  resources: Resources,
  room: number,
): Promise<NgramCounts> {
  const { order, sources, sentenceMarks = true } = options;
  if (!(order >= 1 && order <= MAX_ORDER)) throw new CorpusError(`--order must be from 1 to ${MAX_ORDER}.`);
  const stream = {
    ...whole,
    segments: whole.segments.filter(({ source }) => sources?.includes(source) ?? true),
  };
  const distinctWeights = [...new Set(options.weights ?? [1])];
  const weightIndexes = options.weights?.map((weight) => distinctWeights.indexOf(weight)) ?? [];
  const rules: Rules = {
    size: stream.size,
    minCounts: Array.from({ length: order }, (_, level) =>
      Math.max(1, ...options.minCounts.slice(0, level + 1)),
    ),
    width: paddedWidth(stream.size, distinctWeights.length > 1 ? order : order - 1),
    sentenceMarks,
    weights: distinctWeights.length > 1 ? distinctWeights : undefined,
  };

  const surveys = await surveyByWeight(stream, weightIndexes, distinctWeights.length, resources);
  const { counts: buckets, windows } = sumSurveys(surveys, stream.size);
  const plan = {
    ...rules,
    stream,
    buckets,
    weightIndexes,
    memory: resources.memory,
    maxNgrams: Math.floor(options.maxNgrams?.(room) ?? room / BYTES_PER_NGRAM),
  };
  const parts = order > 1 ? await countPartitions(plan, resources, room) : [];
  const levels = [unigramLevel(buckets, surveys, parts, rules)];
  for (let n = 2; n <= order; n++) {
    // The two marks make every sentence two tokens longer.
    levels.push(joinLevel(parts, n - 2, windows[sentenceMarks ? n - 2 : n], plan));
  }
  return { levels };
}

/** Whole counts for each weight add up alike in any order, so the result does not depend on the threads. */
function surveyByWeight(
  stream: TokenStream,
  weightIndexes: number[],
  weights: number,
  resources: Resources,
): Promise<Survey[]> {
  const bytes = stream.segments.reduce((sum, segment) => sum + segment.bytes, 0);
  return withThreads(threadsFor(bytes / 20, resources), async (threads) => {
    const surveys: Survey[] = [];
    for (let weight = 0; weight < weights; weight++) {
      const segments = stream.segments.filter(({ source }) => (weightIndexes[source] ?? 0) === weight);
      const shares = threads.map((thread, turn) =>
        thread.survey({
          ...stream,
          segments: segments.filter((_, index) => index % threads.length === turn),
        }),
      );
      surveys.push(sumSurveys(await Promise.all(shares), stream.size));
    }
    return surveys;
  });
}

function countPartitions(
  outline: Omit<Plan, "mostRows">,
  resources: Resources,
  room: number,
): Promise<PartitionCounts[]> {
  const rowBytes = allocateIds(outline.size, outline.width).byteLength;
  const layout = planPartitions(outline.buckets, outline.sentenceMarks ? 0 : 1, rowBytes, resources, room);
  const plan = { ...outline, mostRows: layout.mostRows };
  let done = 0;
  let ngrams = 0;
  const report = (): void =>
    resources.onProgress({ stage: "Counting", done, total: layout.partitions.length });
  report();
  return withThreads(layout.threads, async (threads) => {
    await Promise.all(threads.map((thread) => thread.startCounting(plan)));
    return share(threads, layout.partitions, async (thread, partition) => {
      const part = await thread.count(partition);
      ngrams += countNgrams(part.levels);
      checkNgrams(ngrams, plan);
      done++;
      report();
      return part;
    });
  });
}
