import { type Corpus, readCorpus } from "@foreword/corpus";
import { type ModelInfo, readModel } from "@foreword/model-format";
import { linkCounts } from "./count-trie.ts";
import { encodeCorpus } from "./encode.ts";
import { fitModel } from "./fit.ts";
import { defaultBits, defaultMinCounts, TRAIN_DEFAULTS, type TrainOptions } from "./options.ts";
import { describeTraining } from "./provenance.ts";

export interface TrainedModel extends Pick<Corpus, "sources" | "skipped"> {
  /** The model file. */
  bytes: Uint8Array;
  info: ModelInfo;
}

/** From text files to a model file. The same text and options give the same bytes. */
export async function train(inputs: string[], options: TrainOptions = {}): Promise<TrainedModel> {
  const {
    method = TRAIN_DEFAULTS.method,
    order = TRAIN_DEFAULTS.order,
    maxSize = TRAIN_DEFAULTS.maxSize,
  } = options;
  const corpus = await readCorpus(inputs, options);
  try {
    const { settings, sources, skipped, weights } = corpus;
    const tokens = corpus.lexicon.counts.reduce((sum, count) => sum + count, 0);
    const { vocabulary, stream } = await encodeCorpus(corpus, options);
    const minCount = options.minCount ?? defaultMinCounts(tokens, maxSize);
    const trie = linkCounts(await corpus.count(stream, { order, minCounts: minCount, weights }));

    options.onProgress?.({ stage: "Pruning and smoothing", done: 0 });
    const ngrams = trie.reduce((sum, { counts }) => sum + counts.length, 0);
    const bits = options.bits ?? defaultBits(ngrams, maxSize);
    const provenance = describeTraining(corpus, tokens, {
      ...options,
      method,
      order,
      maxSize,
      minCount,
      bits,
    });
    const bytes = fitModel(trie, { method, settings, provenance, vocabulary }, bits, maxSize);
    return { bytes, info: readModel(bytes).info, sources, skipped };
  } finally {
    corpus.close();
  }
}
