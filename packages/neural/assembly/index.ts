// One step of the network. Arguments are addresses in a memory that the caller lays out, and counts.
import { exponentiate, sigmoid, tanh } from "./lanes";

/** Times a weight of at most 127, over at most 4,096 columns, this keeps a sum within 32 bits. */
const INPUT_PEAK: f32 = 4095;

/** Rounds `length` floats to 16-bit integers, and returns what one of those is worth. */
function quantise(to: usize, from: usize, length: usize): f32 {
  let peak: f32 = 1e-20;
  for (let i: usize = 0; i < length; i++) peak = max(peak, abs(load<f32>(from + i * 4)));
  const factor = INPUT_PEAK / peak;
  for (let i: usize = 0; i < length; i++)
    store<i16>(to + i * 2, <i32>nearest(load<f32>(from + i * 4) * factor));
  return 1 / factor;
}

function finish(out: usize, sums: v128, unit: f32, scales: usize, biases: usize, row: usize): void {
  const scale = f32x4.mul(v128.load(scales + row * 4), f32x4.splat(unit));
  v128.store(
    out + row * 4,
    f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(sums), scale), v128.load(biases + row * 4)),
  );
}

/** out = weights × input + biases. `src/layer.ts` describes how the weights are laid out. */
export function affine(
  out: usize,
  input: usize,
  scratch: usize,
  weights: usize,
  scales: usize,
  biases: usize,
  rows: usize,
  columns: usize,
): void {
  const unit = quantise(scratch, input, columns);
  for (let row: usize = 0; row < rows; row += 16) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = scratch; at < scratch + columns * 2; at += 4, weights += 32) {
      const pair = v128.load32_splat(at);
      a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load8x8_s(weights)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load8x8_s(weights, 8)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load8x8_s(weights, 16)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load8x8_s(weights, 24)));
    }
    finish(out, a, unit, scales, biases, row);
    finish(out, b, unit, scales, biases, row + 4);
    finish(out, c, unit, scales, biases, row + 8);
    finish(out, d, unit, scales, biases, row + 12);
  }
}

/** Updates `cells` from `gates`, which are [forget, candidate, output], and writes what the cells let out. */
export function updateCells(gates: usize, cells: usize, hidden: usize, units: usize): void {
  const width = units * 4;
  for (let at: usize = 0; at < width; at += 16) {
    const candidate = tanh(v128.load(gates + width + at));
    const kept = f32x4.mul(sigmoid(v128.load(gates + at)), f32x4.sub(v128.load(cells + at), candidate));
    const cell = f32x4.add(candidate, kept);
    v128.store(cells + at, cell);
    v128.store(hidden + at, f32x4.mul(sigmoid(v128.load(gates + width * 2 + at)), cell));
  }
}

export function softmax(logits: usize, length: usize): void {
  const share = f32x4.splat(1 / exponentiate(logits, length * 4));
  for (let at = logits; at < logits + length * 4; at += 16) v128.store(at, f32x4.mul(v128.load(at), share));
}
