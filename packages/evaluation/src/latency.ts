import type { Latency } from "./results.ts";

/** Durations are binned to this ratio, so that memory does not grow with the text. */
const BIN_RATIO = 1.02;

export class LatencyHistogram {
  readonly #bins = new Map<number, number>();
  #count = 0;
  #totalMs = 0;

  add(milliseconds: number): void {
    const bin = Math.round(Math.log(milliseconds) / Math.log(BIN_RATIO));
    this.#bins.set(bin, (this.#bins.get(bin) ?? 0) + 1);
    this.#count++;
    this.#totalMs += milliseconds;
  }

  summary(): Latency {
    return {
      meanMs: this.#totalMs / Math.max(1, this.#count),
      medianMs: this.#quantile(0.5),
      p95Ms: this.#quantile(0.95),
    };
  }

  #quantile(fraction: number): number {
    let seen = 0;
    for (const [bin, count] of [...this.#bins].sort(([a], [b]) => a - b)) {
      seen += count;
      if (seen >= fraction * this.#count) return BIN_RATIO ** bin;
    }
    return 0;
  }
}
