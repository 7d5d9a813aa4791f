import { CorpusError } from "@foreword/corpus";
import {
  type Evaluation,
  evaluateModel,
  intervalOf,
  Ratio,
  type TestFile,
  thinOut,
} from "@foreword/evaluation";
import { TrainingError, type TrainOptions, train } from "@foreword/trainer";
import { type Comparison, type ComparisonRow, GROUPS, type Group } from "./results.ts";
import { variantsOf } from "./variants.ts";

export const COMPARE_DEFAULTS = { holdout: 0.02, maxLines: 5000 };

export class ComparisonError extends Error {
  override name = "ComparisonError";
}

export interface CompareOptions {
  /** The baseline's options. Every variant starts from them. */
  training?: TrainOptions;
  groups?: readonly Group[];
  /** How many of the held-out lines to score. */
  maxLines?: number;
  adapt?: boolean;
  /** Called before each model is trained. The number of models is known once the baseline has been. */
  onModel?(label: string, done: number, total?: number): void;
}

interface Run {
  evaluation: Evaluation;
  trainSeconds: number;
  /** Each scored line's points and trials. */
  lineScores: [number, number][];
}

/** Trains the baseline and each variant without the held-out lines, and scores them all on those same lines. */
export async function compare(inputs: string[], options: CompareOptions = {}): Promise<Comparison> {
  const { groups = GROUPS, maxLines = COMPARE_DEFAULTS.maxLines, adapt, onModel } = options;
  const holdout = options.training?.holdout ?? COMPARE_DEFAULTS.holdout;
  if (inputs.includes("-")) {
    throw new ComparisonError("a comparison reads its text many times; save standard input to a file first");
  }
  const training = { ...options.training, holdout, neural: undefined };
  let testFiles: TestFile[] = [];

  async function run(change: TrainOptions): Promise<Run> {
    const began = performance.now();
    const { bytes, sources } = await train(inputs, { ...training, onSources: undefined, ...change });
    const trainSeconds = (performance.now() - began) / 1000;
    if (testFiles.length === 0) {
      testFiles = thinOut(
        sources.map(({ name, heldOut }) => ({ name, lines: heldOut })),
        maxLines,
      );
    }
    const lineScores: Run["lineScores"] = [];
    const evaluation = await evaluateModel(bytes, testFiles, {
      adapt,
      onLine: ({ shares }) => lineScores.push(shares.score ?? [0, 0]),
    });
    return { evaluation, trainSeconds, lineScores };
  }

  onModel?.("baseline", 0);
  const baseline = await run({ onSources: training.onSources });
  const sources = testFiles.map(({ name }) => name);
  const variants = [...new Set(groups)].flatMap((group) =>
    variantsOf(group, training, sources).map((variant) => ({ group, ...variant })),
  );
  const total = 1 + variants.filter(({ change }) => change).length;
  const rows: ComparisonRow[] = [];
  const skipped: Comparison["skipped"] = [];
  let done = 1;
  for (const { group, label, change } of variants) {
    if (change) onModel?.(label, done++, total);
    try {
      rows.push({ group, label, ...measured(change ? await run(change) : baseline, baseline) });
    } catch (error) {
      if (!(error instanceof CorpusError || error instanceof TrainingError)) throw error;
      skipped.push({ label, reason: error.message });
    }
  }
  const { lines, trials } = baseline.evaluation;
  return { holdout, lines, trials, sources, rows, skipped };
}

function measured(run: Run, baseline: Run): Omit<ComparisonRow, "group" | "label"> {
  const { protocol, adapt, neural, files, ...scores } = run.evaluation;
  const gain = new Ratio();
  for (const [line, [points, trials]] of run.lineScores.entries()) {
    gain.add(100 * (points - baseline.lineScores[line][0]), trials);
  }
  const estimate = gain.estimate() ?? { value: 0, variance: null };
  return {
    baseline: run === baseline,
    ...scores,
    trainSeconds: run.trainSeconds,
    difference: { score: estimate.value, interval: intervalOf(estimate) },
    files: files.map(({ name, score }) => ({ name, score })),
  };
}
