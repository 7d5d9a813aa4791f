import { expect, test } from "vitest";
import { Algebra } from "./algebra.ts";
import { createMemory } from "./kernels.ts";
import { allocateParameters } from "./parameters.ts";
import { seededRandom } from "./random.ts";
import { SampledSoftmax } from "./softmax.ts";
import type { Step } from "./streams.ts";
import { Unrolled } from "./unrolled.ts";

const SHAPE = { classes: 45, width: 16, units: 24 };
const STREAMS = 8;
const algebra = new Algebra(createMemory());
const weights = allocateParameters(algebra, SHAPE);
const noise = seededRandom(1);
const base = algebra.floats(weights.all).map(() => noise() - 0.5);
const frequencies = new Float64Array(SHAPE.classes).fill(1 / SHAPE.classes);

/** The same text and the same negatives on every call. */
function setUp(steps: number, negatives: number) {
  const random = seededRandom(2);
  const softmax = new SampledSoftmax(algebra, weights, frequencies, negatives, STREAMS, seededRandom(3));
  const read = ({ inputs, targets, carried }: Step) => {
    for (let stream = 0; stream < STREAMS; stream++) {
      inputs[stream] = random() * SHAPE.classes;
      targets[stream] = random() * SHAPE.classes;
      carried[stream] = random() < 0.2 ? -1 : stream;
    }
  };
  algebra.floats(weights.all).set(base);
  return { text: { read }, network: new Unrolled(algebra, weights, softmax, { streams: STREAMS, steps }) };
}

const parts = ["embeddings", "classBias", "gates", "gateBias", "projection"] as const;

test.each(parts.flatMap((part) => [[part, 12] as const, [part, Infinity] as const]))(
  "the gradient of the %s matches central differences, with %d negatives",
  (part, negatives) => {
    const gradients = allocateParameters(algebra, SHAPE);
    const lossAfter = (nudge: (values: Float32Array) => void, into?: typeof gradients) => {
      const { text, network } = setUp(6, negatives);
      // The second batch starts from a state that is not blank.
      network.run(text);
      nudge(algebra.floats(weights[part]));
      return network.run(text, into);
    };
    lossAfter(() => {}, gradients);
    const analytic = algebra.floats(gradients[part]);
    let error = 0;
    let size = 0;
    for (let trial = 0; trial < 30; trial++) {
      const at = Math.floor(noise() * analytic.length);
      // A shorter step would drown in the rounding of the 16-bit products.
      const [above, below] = [0.1, -0.1].map((step) =>
        lossAfter((values) => values.set([values[at] + step], at)),
      );
      error += ((above - below) / 0.2 - analytic[at]) ** 2;
      size += analytic[at] ** 2;
    }
    expect(Math.sqrt(error / size)).toBeLessThan(0.02);
  },
);

test("the state carries from one batch into the next", () => {
  const whole = setUp(8, Infinity);
  const halves = setUp(4, Infinity);
  expect(halves.network.run(halves.text) + halves.network.run(halves.text)).toBeCloseTo(
    whole.network.run(whole.text),
    3,
  );
});
