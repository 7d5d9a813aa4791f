import { type LineResult, type MeasureOptions, measureLine, type Subject } from "./measure-line.ts";
import { type Estimate, meanOf } from "./ratio.ts";
import { EvaluationError, type Metric, type TextScores } from "./results.ts";
import { Tally } from "./tally.ts";
import type { TestFile } from "./test-files.ts";

export interface EvaluateOptions extends MeasureOptions {
  /** Called for each line, in order. */
  onLine?(result: LineResult): void;
}

/** Scores a predictor on each file and overall. A file with nothing to predict is left out. */
export function evaluate(subject: Subject, files: TestFile[], options: EvaluateOptions = {}): TextScores {
  const { protocol = "words" } = options;
  const overall = new Tally();
  const tallies = files
    .map(({ name, lines }) => {
      const tally = new Tally();
      for (const line of lines) {
        const result = measureLine(subject, line, options);
        tally.add(result);
        overall.add(result);
        options.onLine?.(result);
      }
      return { name, tally };
    })
    .filter(({ tally }) => tally.trials > 0);
  if (tallies.length === 0) {
    throw new EvaluationError("there are no words to predict; give more text, or hold out a larger share");
  }

  const meanOfFiles = (metric: Metric): Estimate | null => {
    const estimates = tallies.flatMap(({ tally }) => tally.estimate(metric) ?? []);
    return estimates.length > 0 ? meanOf(estimates) : null;
  };
  return {
    protocol,
    ...(protocol === "course" ? overall.scores(meanOfFiles) : overall.scores()),
    files: tallies.map(({ name, tally }) => ({ name, ...tally.scores() })),
  };
}
