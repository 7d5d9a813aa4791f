export { NeuralTrainingError } from "./errors.ts";
export { checkBudget, type NetworkBudget } from "./options.ts";
export type { QuantisedNetwork } from "./quantise.ts";
export { trainNetwork } from "./train.ts";
