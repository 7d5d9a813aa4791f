export { NeuralTrainingError } from "@foreword/neural-trainer";
export { CONFIG_FILE, type Config, type ConfigKey, readConfig, resolveConfig } from "./config.ts";
export { TrainingError } from "./errors.ts";
export { TRAIN_DEFAULTS, type TrainOptions } from "./options.ts";
export { packModel } from "./pack.ts";
export { METHODS, type TrainingMethod } from "./smooth/smooth.ts";
export { tokenize } from "./tokenize.ts";
export { type TrainedModel, train } from "./train.ts";
