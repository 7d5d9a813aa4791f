import type { Interval } from "./results.ts";

const Z_95 = 1.96;
/** With fewer lines the normal approximation gives intervals that are too narrow. */
const MIN_LINES = 30;

export interface Estimate {
  value: number;
  /** Of the estimate itself; `null` when too few lines were seen. */
  variance: number | null;
}

/**
 * A ratio of two totals, such as hits over trials, gathered line by line. Words of one line share a writer and
 * a topic, so lines are the sampling unit: the variance is that of a ratio estimator under cluster sampling.
 */
export class Ratio {
  #lines = 0;
  #parts = 0;
  #wholes = 0;
  #partSquares = 0;
  #wholeSquares = 0;
  #products = 0;

  add(part: number, whole: number): void {
    if (whole === 0) return;
    this.#lines++;
    this.#parts += part;
    this.#wholes += whole;
    this.#partSquares += part * part;
    this.#wholeSquares += whole * whole;
    this.#products += part * whole;
  }

  estimate(): Estimate | null {
    if (this.#lines === 0) return null;
    const value = this.#parts / this.#wholes;
    if (this.#lines < MIN_LINES) return { value, variance: null };
    // The sum over lines of (part - value * whole)^2, expanded so that no line has to be kept.
    const residuals = this.#partSquares - 2 * value * this.#products + value * value * this.#wholeSquares;
    return {
      value,
      variance: (Math.max(0, residuals) * this.#lines) / (this.#lines - 1) / this.#wholes ** 2,
    };
  }
}

/** The plain mean of independent estimates. */
export function meanOf(estimates: Estimate[]): Estimate {
  let value = 0;
  let variance: number | null = 0;
  for (const estimate of estimates) {
    value += estimate.value / estimates.length;
    if (variance === null || estimate.variance === null) variance = null;
    else variance += estimate.variance / estimates.length ** 2;
  }
  return { value, variance };
}

export function intervalOf({ value, variance }: Estimate): Interval | null {
  if (variance === null) return null;
  const margin = Z_95 * Math.sqrt(variance);
  return [value - margin, value + margin];
}
