import { readModel } from "@foreword/model-format";
import { loadNetwork } from "@foreword/neural";
import { Backoff } from "./backoff.ts";
import { Mixture } from "./mixture.ts";
import { type ModelSource, modelBytes, type ProgressListener } from "./model-bytes.ts";
import type { PersonalDictionary } from "./personal-dictionary.ts";
import { Predictor } from "./predictor.ts";

export interface PredictorOptions {
  /** Whether words and pairs of the text so far become likelier. They do by default. Nothing is stored. */
  adapt?: boolean;
  /** Whether to use the model's network, if it has one. It is used by default. */
  neural?: boolean;
  /** Words never to suggest. */
  blocked?: Iterable<string>;
  dictionary?: PersonalDictionary;
  onProgress?: ProgressListener;
}

/** Rejects with a ModelError that names the cause. Bytes are used in place, so they must not change afterwards. */
export async function loadPredictor(source: ModelSource, options: PredictorOptions = {}): Promise<Predictor> {
  const { adapt = true, neural = true, blocked = [] } = options;
  const model = readModel(await modelBytes(source, options.onProgress));
  const network = neural && model.network && (await loadNetwork(model.network, model.vocabulary.size));
  const status = !model.network ? "absent" : !neural ? "off" : network ? "used" : "unsupported";
  const distribution = network ? new Mixture(model, network) : new Backoff(model);
  const predictor = new Predictor(model, distribution, status, adapt);
  predictor.dictionary = options.dictionary;
  for (const word of blocked) predictor.block(word);
  return predictor;
}
