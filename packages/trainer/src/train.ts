import { type Corpus, readCorpus } from "@foreword/corpus";
import { type ModelInfo, readModel } from "@foreword/model-format";
import { linkCounts } from "./count-trie.ts";
import { encodeCorpus } from "./encode.ts";
import { fitModel } from "./fit.ts";
import { ngramsThatFit } from "./memory.ts";
import { planForNetwork, prepareNetwork } from "./neural.ts";
import { defaultBits, defaultMinCounts, TRAIN_DEFAULTS, type TrainOptions } from "./options.ts";
import { describeTraining } from "./provenance.ts";

export interface TrainedModel extends Pick<Corpus, "sources" | "skipped"> {
  /** The model file. */
  bytes: Uint8Array;
  info: ModelInfo;
}

/**
 * From text files to a model file. The same text and options give the same bytes, but with a network only on one
 * thread and with a budget in tokens.
 */
export async function train(inputs: string[], given: TrainOptions = {}): Promise<TrainedModel> {
  const options = await planForNetwork(inputs, given);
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
    const maxNgrams = (bytes: number): number =>
      ngramsThatFit(bytes, { maxSize, bits: options.bits, weights });
    const trie = linkCounts(await corpus.count(stream, { order, minCounts: minCount, weights, maxNgrams }));
    const network = options.neural && (await prepareNetwork(corpus, { vocabulary, stream }, options));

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
    Object.assign(provenance.options, network?.facts);
    const description = { method, settings, provenance, vocabulary, network: network?.bytes };
    const fitted = fitModel(trie, description, bits, maxSize);
    const bytes = network ? await network.finish(fitted) : fitted;
    return { bytes, info: readModel(bytes).info, sources, skipped };
  } finally {
    corpus.close();
  }
}
