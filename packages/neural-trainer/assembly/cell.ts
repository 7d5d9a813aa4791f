// An LSTM cell whose input gate is one minus its forget gate. A row of `gates` is [forget, candidate, output]:
//
//   cell = candidate + forget × (previous − candidate)        hidden = output × cell
//
// The cell stays within ±1, so it needs no squashing. A row whose `carried` index is negative starts from zero.
import { addTo, sigmoid, tanh } from "@foreword/neural/assembly/lanes";

function carryMask(carried: usize, row: usize): v128 {
  return i32x4.splat(load<i32>(carried + row * 4) < 0 ? 0 : -1);
}

/** Replaces `gates` with their activations, which the backward pass needs. */
export function cellForward(
  gates: usize,
  bias: usize,
  previous: usize,
  carried: usize,
  cells: usize,
  hidden: usize,
  rows: usize,
  units: usize,
): void {
  const width = units * 4;
  for (let row: usize = 0; row < rows; row++) {
    const mask = carryMask(carried, row);
    for (let unit: usize = 0; unit < width; unit += 16) {
      const gate = gates + row * width * 3 + unit;
      const at = row * width + unit;
      const forget = sigmoid(f32x4.add(v128.load(gate), v128.load(bias + unit)));
      const candidate = tanh(f32x4.add(v128.load(gate + width), v128.load(bias + width + unit)));
      const output = sigmoid(f32x4.add(v128.load(gate + width * 2), v128.load(bias + width * 2 + unit)));
      const gap = f32x4.sub(v128.and(v128.load(previous + at), mask), candidate);
      const cell = f32x4.add(candidate, f32x4.mul(forget, gap));
      v128.store(gate, forget);
      v128.store(gate + width, candidate);
      v128.store(gate + width * 2, output);
      v128.store(cells + at, cell);
      v128.store(hidden + at, f32x4.mul(output, cell));
    }
  }
}

/** Replaces `gates` with their gradients, and `cellGradient` with that of the previous step's cells. */
export function cellBackward(
  gates: usize,
  biasGradient: usize,
  previous: usize,
  carried: usize,
  cellGradient: usize,
  hiddenGradient: usize,
  rows: usize,
  units: usize,
): void {
  const width = units * 4;
  const one = f32x4.splat(1);
  for (let row: usize = 0; row < rows; row++) {
    const mask = carryMask(carried, row);
    for (let unit: usize = 0; unit < width; unit += 16) {
      const gate = gates + row * width * 3 + unit;
      const at = row * width + unit;
      const forget = v128.load(gate);
      const candidate = v128.load(gate + width);
      const output = v128.load(gate + width * 2);
      const kept = f32x4.mul(forget, f32x4.sub(v128.and(v128.load(previous + at), mask), candidate));
      const throughOutput = f32x4.mul(v128.load(hiddenGradient + at), output);
      const toCell = f32x4.add(v128.load(cellGradient + at), throughOutput);
      const admitted = f32x4.mul(toCell, f32x4.sub(one, forget));
      const toForget = f32x4.mul(admitted, kept);
      const toCandidate = f32x4.mul(admitted, f32x4.sub(one, f32x4.mul(candidate, candidate)));
      const toOutput = f32x4.mul(
        f32x4.mul(throughOutput, f32x4.add(candidate, kept)),
        f32x4.sub(one, output),
      );
      v128.store(cellGradient + at, v128.and(f32x4.mul(toCell, forget), mask));
      v128.store(gate, toForget);
      v128.store(gate + width, toCandidate);
      v128.store(gate + width * 2, toOutput);
      addTo(biasGradient + unit, toForget);
      addTo(biasGradient + width + unit, toCandidate);
      addTo(biasGradient + width * 2 + unit, toOutput);
    }
  }
}
