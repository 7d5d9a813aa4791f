import type { Distribution } from "./report.ts";

/** How many times each whole number occurred. */
export type Tally = Map<number, number>;

const MOST_BINS = 40;
/** The bins reach this far into the values, so that one huge line cannot flatten the histogram. */
const BINNED_SHARE = 0.99;

export function addTo(tally: Tally, value: number, times = 1): void {
  if (times > 0) tally.set(value, (tally.get(value) ?? 0) + times);
}

/** Enough digits for any reader, and few enough to keep the report small. */
export const rounded = (value: number): number => Number(value.toFixed(3));

export function distributionOf(tally: Tally): Distribution {
  const entries = [...tally].sort(([a], [b]) => a - b);
  const size = entries.reduce((sum, [, times]) => sum + times, 0);
  if (size === 0) return { min: 0, q1: 0, median: 0, mean: 0, q3: 0, max: 0, histogram: [], binWidth: 1 };

  const valueAt = (place: number): number => {
    let index = 0;
    for (let passed = entries[0][1]; passed <= place; passed += entries[index][1]) index++;
    return entries[index][0];
  };
  // Interpolates between neighbours, as R's and NumPy's defaults do.
  const quantile = (share: number): number => {
    const place = share * (size - 1);
    const below = valueAt(Math.floor(place));
    return below + (place % 1) * (valueAt(Math.ceil(place)) - below);
  };

  const reach = quantile(BINNED_SHARE);
  const binWidth = roundWidth((reach + 1) / MOST_BINS);
  const max = quantile(1);
  const histogram = Array<number>(1 + Math.floor(Math.min(max, reach + binWidth) / binWidth)).fill(0);
  for (const [value, times] of entries)
    histogram[Math.min(histogram.length - 1, Math.floor(value / binWidth))] += times;
  return {
    min: quantile(0),
    q1: quantile(0.25),
    median: quantile(0.5),
    mean: rounded(entries.reduce((sum, [value, times]) => sum + value * times, 0) / size),
    q3: quantile(0.75),
    max,
    histogram,
    binWidth,
  };
}

/** The first of 1, 2, 5, 10, 20… that is at least `least`. */
function roundWidth(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}
