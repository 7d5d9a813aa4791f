import { LatencyHistogram } from "./latency.ts";
import type { LineResult } from "./measure-line.ts";
import { type Estimate, intervalOf, Ratio } from "./ratio.ts";
import type { Metric, Metrics, Scores } from "./results.ts";

const percent = (share: number): number => 100 * Math.min(1, Math.max(0, share));
const antilog = (meanSurprise: number): number => 10 ** meanSurprise;

/** How each metric's ratio is reported. Both functions rise, so they map an interval's ends too. */
const SCALES: Record<Metric, (ratio: number) => number> = {
  score: percent,
  top1: percent,
  top3: percent,
  top5: percent,
  mrr: percent,
  keystrokeSavings: percent,
  wordKeystrokeSavings: percent,
  oovRate: percent,
  perplexity: antilog,
  perplexityWithoutOov: antilog,
};
const METRICS = Object.keys(SCALES) as Metric[];

/** Running totals over lines. */
export class Tally {
  readonly #ratios = Object.fromEntries(METRICS.map((metric) => [metric, new Ratio()]));
  readonly #latency = new LatencyHistogram();
  #lines = 0;
  trials = 0;

  add({ trials, shares, latenciesMs }: LineResult): void {
    this.#lines++;
    this.trials += trials;
    for (const [metric, [part, whole]] of Object.entries(shares)) this.#ratios[metric].add(part, whole);
    for (const milliseconds of latenciesMs) this.#latency.add(milliseconds);
  }

  estimate(metric: Metric): Estimate | null {
    return this.#ratios[metric].estimate();
  }

  /** Needs at least one trial. `estimateOf` replaces the pooled estimates. */
  scores(estimateOf = (metric: Metric): Estimate | null => this.estimate(metric)): Scores {
    const values: Partial<Record<Metric, number | null>> = {};
    const intervals: Scores["intervals"] = {};
    for (const metric of METRICS) {
      const scale = SCALES[metric];
      const estimate = estimateOf(metric);
      const interval = estimate && intervalOf(estimate);
      values[metric] = estimate && scale(estimate.value);
      if (interval) intervals[metric] = [scale(interval[0]), scale(interval[1])];
    }
    const latency = this.#latency.summary();
    return { ...(values as Metrics), lines: this.#lines, trials: this.trials, intervals, latency };
  }
}
