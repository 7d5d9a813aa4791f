export { NeuralTrainingError } from "./errors.ts";
export { checkBudget, type NetworkBudget, type NetworkProgress } from "./options.ts";
export { trainNetwork } from "./train.ts";
