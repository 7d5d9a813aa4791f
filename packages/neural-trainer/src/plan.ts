import { NeuralTrainingError } from "./errors.ts";
import type { Shape } from "./parameters.ts";
import { estimateBytes } from "./quantise.ts";
import type { BatchSize } from "./unrolled.ts";

export interface Plan {
  shape: Shape;
  batch: BatchSize;
  /** Multiplies the learning rates. A small network takes few steps, and does best with long ones. */
  pace: number;
}

/** Largest first, each with the least text and time for which it is chosen. */
const SIZES = [
  { tokens: 20e6, minutes: 30, classes: 16384, width: 128, units: 768, streams: 256, steps: 24, pace: 1 },
  { tokens: 4e6, minutes: 5, classes: 16384, width: 96, units: 384, streams: 128, steps: 24, pace: 1.6 },
  { tokens: 1e6, minutes: 1, classes: 8192, width: 64, units: 256, streams: 128, steps: 16, pace: 2.4 },
  { tokens: 2e5, minutes: 0.2, classes: 4096, width: 48, units: 128, streams: 64, steps: 16, pace: 2.4 },
  { tokens: 0, minutes: 0, classes: 2048, width: 32, units: 64, streams: 32, steps: 16, pace: 2.4 },
  { tokens: 0, minutes: 0, classes: 512, width: 16, units: 32, streams: 32, steps: 16, pace: 2.4 },
];

/** The largest network that the text, the time and the room allow. */
export function chooseShape(tokens: number, minutes: number, maxBytes: number): Shape {
  const size = SIZES.find(
    (size) => size.tokens <= tokens && size.minutes <= minutes && estimateBytes(size) <= maxBytes,
  );
  if (!size) throw tooLarge("The smallest network", SIZES[SIZES.length - 1], maxBytes);
  return { classes: size.classes, width: size.width, units: size.units };
}

export function planFor(shape: Shape): Plan {
  const { streams, steps, pace } = SIZES.findLast(({ units }) => units >= shape.units) ?? SIZES[0];
  return { shape, batch: { streams, steps }, pace };
}

export function tooLarge(network: string, shape: Shape, maxBytes: number): NeuralTrainingError {
  const kB = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;
  return new NeuralTrainingError(
    `${network} takes ${kB(estimateBytes(shape))}, and the size limit leaves it ${kB(maxBytes)}. Use a larger --max-size.`,
  );
}
