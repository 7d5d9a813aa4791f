import fc from "fast-check";
import { expect, test } from "vitest";
import { Algebra, type Matrix } from "./algebra.ts";
import { createMemory } from "./kernels.ts";
import { seededRandom } from "./random.ts";

const algebra = new Algebra(createMemory());
const side = fc.integer({ min: 1, max: 6 }).map((eighths) => 8 * eighths);
const orientation = fc.constantFrom("rows" as const, "columns" as const);

function operand(
  count: number,
  depth: number,
  vectors: "rows" | "columns",
  value: (vector: number) => number,
) {
  const lists = Array.from({ length: count }, (_, i) => Float32Array.from({ length: depth }, () => value(i)));
  const matrix: Matrix = vectors === "rows" ? algebra.matrix(count, depth) : algebra.matrix(depth, count);
  const values = algebra.floats(matrix);
  for (const [i, list] of lists.entries()) {
    for (const [k, x] of list.entries()) values[vectors === "rows" ? i * depth + k : k * count + i] = x;
  }
  return { lists, packed: algebra.pack(matrix, vectors) };
}

test("products equal plain sums, however the vectors' sizes differ", () => {
  fc.assert(
    fc.property(
      side,
      side,
      side,
      orientation,
      orientation,
      fc.nat(),
      (rows, columns, depth, first, second, seed) => {
        const random = seededRandom(seed);
        const value = (vector: number) => (random() - 0.5) * 10 ** ((vector % 9) - 5);
        const left = operand(rows, depth, first, value);
        const right = operand(columns, depth, second, value);
        const out = algebra.matrix(rows, columns);
        algebra.multiply(out, left.packed, right.packed);
        algebra.multiply(out, left.packed, right.packed, "add");
        const errors = algebra.floats(out).map((twice, at) => {
          const [a, b] = [left.lists[Math.floor(at / columns)], right.lists[at % columns]];
          const exact = a.reduce((sum, x, k) => sum + x * b[k], 0);
          return Math.abs(twice / 2 - exact) / (Math.hypot(...a) * Math.hypot(...b));
        });
        expect(Math.max(...errors)).toBeLessThan(1e-4);
      },
    ),
    { numRuns: 40 },
  );
});

test("long parallel vectors do not overflow, and zero vectors give zero", () => {
  const left = operand(8, 4096, "rows", (vector) => vector);
  const right = operand(40, 4096, "columns", () => -3);
  const out = algebra.matrix(8, 40);
  algebra.multiply(out, left.packed, right.packed);
  for (const [at, value] of algebra.floats(out).entries())
    expect(value / (-3 * 4096)).toBeCloseTo(Math.floor(at / 40), 3);
});
