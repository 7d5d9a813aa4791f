import { METHODS, TRAIN_DEFAULTS, type TrainOptions } from "@foreword/trainer";
import type { Group } from "./results.ts";

export interface Variant {
  label: string;
  /** What it changes in the baseline's options; `null` for the baseline itself. */
  change: TrainOptions | null;
}

const ORDERS = [1, 2, 3, 4, 5, 6];
const SIZES = [1e6, 2e6, 5e6, 10e6, 20e6];
const SAMPLES = [0.01, 0.05, 0.25, 1];

/** Each cleaning switch, with its label when on and when off. */
const SWITCHES = {
  dedupe: ["duplicate lines removed", "duplicate lines kept"],
  keepPunctuation: ["punctuation kept", "punctuation dropped"],
  keepNumbers: ["numbers kept", "numbers dropped"],
  expandContractions: ["contractions expanded", "contractions kept"],
  spellOut: ["symbols spelled out", "symbols kept"],
  removeStopWords: ["stop words removed", "stop words kept"],
} as const;

/** The variants of one group. Each differs from the baseline in one option. */
export function variantsOf(group: Group, options: TrainOptions, sources: string[]): Variant[] {
  const baseline = { ...TRAIN_DEFAULTS, keepPunctuation: true, keepNumbers: true, ...options };
  switch (group) {
    case "methods":
      return vary(baseline.method, METHODS, (method) => [method, { method }]);
    case "orders":
      return vary(baseline.order, ORDERS, (order) => [
        `order ${order}`,
        { order, minCount: fit(options.minCount, order) },
      ]);
    case "sizes":
      return vary(baseline.maxSize, SIZES, (maxSize) => [
        Number.isFinite(maxSize) ? `${maxSize / 1e6} MB` : "no limit",
        { maxSize },
      ]);
    case "samples":
      return vary(1, SAMPLES, (share) => [`${100 * share}% of lines`, sampled(options, share)]);
    case "cleaning":
      return [
        { label: "baseline cleaning", change: null },
        ...(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => ({
          label: SWITCHES[name][baseline[name] ? 1 : 0],
          change: { [name]: !baseline[name] },
        })),
      ];
    case "sources": {
      const used = sources.filter((name) => options.weights?.[name] !== 0);
      const alone = (name: string): Variant => ({
        label: `only ${name}`,
        change: { weights: Object.fromEntries(sources.map((other) => [other, Number(other === name)])) },
      });
      return [{ label: "all sources", change: null }, ...(used.length > 1 ? used.map(alone) : [])];
    }
  }
}

/** One variant for each value, the baseline's own among them. */
function vary<T>(own: T, values: readonly T[], describe: (value: T) => [string, TrainOptions]): Variant[] {
  const all = [...new Set([...values, own])];
  if (typeof own === "number") all.sort((a, b) => Number(a) - Number(b));
  return all.map((value) => {
    const [label, change] = describe(value);
    return { label, change: value === own ? null : change };
  });
}

/** A list of minimum counts for another order: cut short, or with its last repeated. */
function fit(minCount: number[] | undefined, order: number): number[] | undefined {
  return (
    minCount && Array.from({ length: order }, (_, depth) => minCount[Math.min(depth, minCount.length - 1)])
  );
}

/** A share of the lines that the baseline is trained on. */
function sampled({ sample = 1, sampleLines }: TrainOptions, share: number): TrainOptions {
  return sampleLines ? { sampleLines: Math.ceil(sampleLines * share) } : { sample: sample * share };
}
