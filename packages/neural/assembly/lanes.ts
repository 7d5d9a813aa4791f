// Arithmetic on four floats at once, shared with the training kernels.

export function sumLanes(x: v128): f32 {
  const pairs = f32x4.add(x, f32x4.shuffle(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function maxLane(x: v128): f32 {
  const pairs = f32x4.pmax(x, f32x4.shuffle(x, x, 2, 3, 0, 1));
  return max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
}

export function addTo(address: usize, x: v128): void {
  v128.store(address, f32x4.add(v128.load(address), x));
}

/** Adding this to a small float leaves the nearest integer in the sum's low bits. */
export const ROUNDER: f32 = 12582912;

/** e^x to five digits. x is held within ±30, so that no result, nor its square, is subnormal or infinite. */
export function exp(x: v128): v128 {
  const bounded = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-30)), f32x4.splat(30));
  const power = f32x4.mul(bounded, f32x4.splat(Mathf.LOG2E));
  const rounded = f32x4.add(power, f32x4.splat(ROUNDER));
  const fraction = f32x4.sub(power, f32x4.sub(rounded, f32x4.splat(ROUNDER)));
  let series = f32x4.add(f32x4.mul(fraction, f32x4.splat(0.0096181)), f32x4.splat(0.0558371));
  series = f32x4.add(f32x4.mul(fraction, series), f32x4.splat(0.2402265));
  series = f32x4.add(f32x4.mul(fraction, series), f32x4.splat(0.6931368));
  series = f32x4.add(f32x4.mul(fraction, series), f32x4.splat(1));
  return i32x4.add(series, i32x4.shl(rounded, 23));
}

export function sigmoid(x: v128): v128 {
  return f32x4.div(f32x4.splat(1), f32x4.add(f32x4.splat(1), exp(f32x4.neg(x))));
}

export function tanh(x: v128): v128 {
  const half = sigmoid(f32x4.add(x, x));
  return f32x4.sub(f32x4.add(half, half), f32x4.splat(1));
}

/** Replaces `bytes` of logits with the exponentials of their gaps to the greatest, and returns the sum. */
export function exponentiate(logits: usize, bytes: usize): f32 {
  let peaks = f32x4.splat(-Infinity);
  for (let at = logits; at < logits + bytes; at += 16) peaks = f32x4.pmax(peaks, v128.load(at));
  const peak = f32x4.splat(maxLane(peaks));
  let sums = f32x4.splat(0);
  for (let at = logits; at < logits + bytes; at += 16) {
    const odds = exp(f32x4.sub(v128.load(at), peak));
    v128.store(at, odds);
    sums = f32x4.add(sums, odds);
  }
  return sumLanes(sums);
}
