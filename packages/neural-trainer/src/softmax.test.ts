import { expect, test } from "vitest";
import { Algebra } from "./algebra.ts";
import { createMemory } from "./kernels.ts";
import { allocateParameters } from "./parameters.ts";
import { seededRandom } from "./random.ts";
import { SampledSoftmax } from "./softmax.ts";

test("sampling leaves the optimum where the full softmax has it", () => {
  const shape = { classes: 200, width: 16, units: 16 };
  const algebra = new Algebra(createMemory());
  const [weights, gradients] = [0, 1].map(() => allocateParameters(algebra, shape));
  const zipf = Float64Array.from({ length: shape.classes }, (_, rank) => 1 / (rank + 1));
  const frequencies = zipf.map((share) => share / zipf.reduce((a, b) => a + b));
  algebra.floats(weights.classBias).set(frequencies.map(Math.log));
  const random = seededRandom(1);
  const draw = () => {
    let left = random();
    return frequencies.findIndex((frequency) => {
      left -= frequency;
      return left <= 0;
    });
  };
  const softmax = new SampledSoftmax(algebra, weights, frequencies, 20, 16, random);
  const [outputs, outputGradient] = [0, 1].map(() => algebra.matrix(16, 16));
  const steps = 2000;
  for (let step = 0; step < steps; step++) {
    softmax.run(outputs, Int32Array.from({ length: 16 }, draw), { gradients, outputGradient });
  }
  // The biases are the true distribution, so nothing should move probability between common and rare classes.
  const pull =
    algebra
      .floats(gradients.classBias)
      .subarray(0, 10)
      .reduce((a, b) => a + b) /
    (16 * steps);
  expect(Math.abs(pull)).toBeLessThan(0.01);
});
