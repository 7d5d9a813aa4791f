import { loadPredictor, type Predictor } from "@foreword/predictor";
import { type EvaluateOptions, evaluate } from "./evaluate.ts";
import type { Evaluation } from "./results.ts";
import type { TestFile } from "./test-files.ts";

export interface ModelOptions extends EvaluateOptions {
  adapt?: boolean;
  neural?: boolean;
  onProgress?(linesDone: number, linesInAll: number): void;
}

/** Scores a model file. One that has a network is scored a second time without it. */
export async function evaluateModel(
  bytes: Uint8Array,
  files: TestFile[],
  options: ModelOptions = {},
): Promise<Evaluation> {
  const { adapt = true, neural = true } = options;
  const predictor = await loadPredictor(bytes, { adapt, neural });
  const passes = predictor.network === "used" ? 2 : 1;
  const linesInAll = passes * files.reduce((sum, { lines }) => sum + lines.length, 0);
  let linesDone = 0;

  const run = (subject: Predictor): Evaluation => {
    const { method, order, words, levels } = subject.info;
    const ngrams = levels.reduce((sum, level) => sum + level.ngrams, 0);
    const scores = evaluate(subject, files, {
      ...options,
      onLine(result) {
        options.onLine?.(result);
        options.onProgress?.(++linesDone, linesInAll);
      },
    });
    const model = { bytes: bytes.length, method, order, words, ngrams };
    return { ...scores, adapt, neural: subject.network === "used", model };
  };

  const evaluation = run(predictor);
  if (evaluation.neural)
    evaluation.withoutNetwork = run(await loadPredictor(bytes, { adapt, neural: false }));
  return evaluation;
}
