import { addTo, exponentiate } from "@foreword/neural/assembly/lanes";

/**
 * Replaces each row of logits with the gradient of its cross-entropy, adds that to `biasGradient`, and writes
 * the probability of the row's target (a column index) to `likelihoods`.
 */
export function softmaxGradient(
  logits: usize,
  bias: usize,
  biasGradient: usize,
  targets: usize,
  likelihoods: usize,
  rows: usize,
  columns: usize,
): void {
  const width = columns * 4;
  for (let row: usize = 0; row < rows; row++, logits += width) {
    for (let at: usize = 0; at < width; at += 16) addTo(logits + at, v128.load(bias + at));
    const sum = exponentiate(logits, width);
    const target = logits + load<u32>(targets + row * 4) * 4;
    store<f32>(likelihoods + row * 4, load<f32>(target) / sum);
    store<f32>(target, load<f32>(target) - sum);
    const share = f32x4.splat(1 / sum);
    for (let at: usize = 0; at < width; at += 16) {
      const gradient = f32x4.mul(v128.load(logits + at), share);
      v128.store(logits + at, gradient);
      addTo(biasGradient + at, gradient);
    }
  }
}
