import { sumLanes } from "@foreword/neural/assembly/lanes";

function mix(x: v128, xShare: f32, y: v128, yShare: f32): v128 {
  return f32x4.add(f32x4.mul(x, f32x4.splat(xShare)), f32x4.mul(y, f32x4.splat(yShare)));
}

/** x = xShare × x + yShare × y */
export function blend(x: usize, xShare: f32, y: usize, yShare: f32, length: usize): void {
  for (let at: usize = 0; at < length * 4; at += 16) {
    v128.store(x + at, mix(v128.load(x + at), xShare, v128.load(y + at), yShare));
  }
}

export function sumOfSquares(x: usize, length: usize): f32 {
  let sums = f32x4.splat(0);
  for (let at = x; at < x + length * 4; at += 16)
    sums = f32x4.add(sums, f32x4.mul(v128.load(at), v128.load(at)));
  return sumLanes(sums);
}

/** One step of AdamW on `scale` times the gradient. The caller folds the bias corrections into `rate`. */
export function adam(
  weights: usize,
  gradients: usize,
  means: usize,
  variances: usize,
  length: usize,
  scale: f32,
  beta1: f32,
  beta2: f32,
  rate: f32,
  keep: f32,
): void {
  for (let at: usize = 0; at < length * 4; at += 16) {
    const gradient = f32x4.mul(v128.load(gradients + at), f32x4.splat(scale));
    const mean = mix(v128.load(means + at), beta1, gradient, 1 - beta1);
    const variance = mix(v128.load(variances + at), beta2, f32x4.mul(gradient, gradient), 1 - beta2);
    const direction = f32x4.div(mean, f32x4.add(f32x4.sqrt(variance), f32x4.splat(1e-9)));
    v128.store(means + at, mean);
    v128.store(variances + at, variance);
    v128.store(weights + at, mix(v128.load(weights + at), keep, direction, -rate));
  }
}
