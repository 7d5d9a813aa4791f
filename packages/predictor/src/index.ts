export { MAX_MODEL_BYTES, ModelError, type ModelErrorCode, type ModelInfo } from "@foreword/model-format";
export type { BackoffStep, Explanation } from "./explain.ts";
export { loadPredictor, type PredictorOptions } from "./load.ts";
export type { ModelSource } from "./model-bytes.ts";
export { MAX_DICTIONARY_WORDS, PersonalDictionary } from "./personal-dictionary.ts";
export {
  MAX_K,
  type NetworkStatus,
  type Predictor,
  type Suggestion,
  type TokenProbability,
} from "./predictor.ts";
export { DictionaryError, type SavedDictionary } from "./saved-dictionary.ts";
