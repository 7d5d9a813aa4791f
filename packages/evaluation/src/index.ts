export { evaluate } from "./evaluate.ts";
export { evaluateModel } from "./evaluate-model.ts";
export { intervalOf, Ratio } from "./ratio.ts";
export {
  type Evaluation,
  EvaluationError,
  type Interval,
  type Metric,
  type ModelSummary,
  PROTOCOLS,
  type Protocol,
  type Scores,
} from "./results.ts";
export { collectLines, type TestFile, thinOut } from "./test-files.ts";
export { wordTrials } from "./trials.ts";
