// The speed of the two kinds of product that training spends its time in, packing included, on one core.
import { Algebra } from "../dist/algebra.js";
import { createMemory } from "../dist/kernels.js";

const [ROWS, COLUMNS, DEPTH] = [256, 2304, 256];
const algebra = new Algebra(createMemory());
const out = algebra.matrix(ROWS, COLUMNS);

for (const vectors of ["rows", "columns"]) {
  const [left, right] = [ROWS, COLUMNS].map((count) => {
    const matrix = vectors === "rows" ? algebra.matrix(count, DEPTH) : algebra.matrix(DEPTH, count);
    algebra.floats(matrix).set(algebra.floats(matrix).map(() => Math.random() - 0.5));
    return matrix;
  });
  const times = Array.from({ length: 100 }, () => {
    const start = performance.now();
    algebra.multiply(out, algebra.left(left, vectors), algebra.right(right, vectors));
    return performance.now() - start;
  });
  const billions = (2 * ROWS * COLUMNS * DEPTH) / Math.min(...times) / 1e6;
  console.log(`By ${vectors}: ${billions.toFixed(0)} billion operations a second`);
}
