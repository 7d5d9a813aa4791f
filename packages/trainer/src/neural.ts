import { type Corpus, findSources, readSegment } from "@foreword/corpus";
import { isProbabilistic, replaceNetwork } from "@foreword/model-format";
import { writeNetwork } from "@foreword/neural";
import { checkBudget, type NetworkProgress, trainNetwork } from "@foreword/neural-trainer";
import type { EncodedCorpus } from "./encode.ts";
import { TrainingError } from "./errors.ts";
import { tuneWeight } from "./mixture-weight.ts";
import { TRAIN_DEFAULTS, type TrainOptions } from "./options.ts";

/** The network may take this much of the file. */
const SHARE_OF_SIZE = 0.5;
/** How many lines are set aside to tune the mixture's weight, by the least size of the input. */
const HOLDOUTS = [
  { bytes: 20e6, holdout: 0.002 },
  { bytes: 20e3, holdout: 0.02 },
];

/** A trained network that waits for its trie. */
export interface PendingNetwork {
  /** As long as the final bytes, so that the trie can be fitted around them. */
  bytes: Uint8Array;
  /** How it was trained, for the model's provenance. */
  facts: Record<string, string>;
  /** Takes the model that holds `bytes`, and returns it with the mixture's weight tuned. */
  finish(file: Uint8Array): Promise<Uint8Array>;
}

/** Refuses what a network cannot work with before any text is read, and holds lines out if none are. */
export async function planForNetwork(inputs: string[], options: TrainOptions): Promise<TrainOptions> {
  if (!options.neural) return options;
  checkBudget(options.neural);
  const { method = TRAIN_DEFAULTS.method } = options;
  if (!isProbabilistic(method)) {
    throw new TrainingError(
      `A network mixes with probabilities, and ${method} gives only scores. Use --method kneser-ney or katz.`,
    );
  }
  if (options.holdout !== undefined) return options;
  const { sources } = await findSources(inputs, options);
  const size = sources.reduce((sum, { bytes }) => sum + (bytes ?? Infinity), 0);
  return { ...options, holdout: HOLDOUTS.find(({ bytes }) => size >= bytes)?.holdout };
}

export async function prepareNetwork(
  corpus: Corpus,
  { vocabulary, stream }: EncodedCorpus,
  options: TrainOptions,
): Promise<PendingNetwork> {
  const { threads, memory, onProgress } = corpus.resources;
  const text = {
    tokens: vocabulary.map((spelling) => spelling.toLowerCase()),
    segments: stream.segments.map((segment) => ({
      length: segment.length,
      weight: corpus.weights[segment.source],
      read: () => readSegment(stream, segment),
    })),
  };
  const report = (progress: NetworkProgress, stage = "Training the network"): void => {
    const tokens = progress.tokens.toLocaleString("en-US");
    const note = `${tokens} tokens, held-out loss ${progress.heldOutLoss.toFixed(3)}`;
    onProgress({ stage, done: Math.round(1000 * progress.fraction), total: 1000, note });
  };
  const trained = await trainNetwork(text, {
    ...options.neural,
    maxBytes: SHARE_OF_SIZE * (options.maxSize ?? TRAIN_DEFAULTS.maxSize),
    seed: options.seed,
    threads,
    memory,
    onProgress: report,
  });
  if (trained.reused) report({ ...trained, fraction: 1 }, "Using the checkpoint's finished network");

  const { network } = trained;
  const heldOut = corpus.sources.map(({ heldOut }, source) => ({
    lines: heldOut,
    weight: corpus.weights[source],
  }));
  return {
    bytes: writeNetwork({ ...network, weight: 0.5 }),
    facts: { neuralTokens: String(trained.tokens) },
    finish: async (file) => {
      onProgress({ stage: "Tuning the mixture", done: 0 });
      return replaceNetwork(file, writeNetwork({ ...network, weight: await tuneWeight(file, heldOut) }));
    },
  };
}
