// Matrix products in 16-bit integers, which do twice the work of f32 in each instruction.
//
// An operand is a list of vectors of one depth. Each is scaled to a length of NORM and rounded, so every element
// fits 16 bits and, by Cauchy-Schwarz, every dot product fits 32. Vectors are packed eight to a panel, two
// elements at a time, so that one load brings a pair from each of four vectors:
//
//   panel:  a0 a1  b0 b1  ...  h0 h1 | a2 a3  b2 b3  ...  h2 h3 | ...
import { ROUNDER, sumLanes } from "@foreword/neural/assembly/lanes";

const NORM: f32 = 32000;
const TINY: f32 = 1e-30;
/** The share of the right operand that is kept in the second-level cache while the left one passes over it. */
const BLOCK_BYTES: usize = 128 * 1024;

/** Scales and rounds two sets of four floats, and pairs them lane by lane. */
function pairUp(even: v128, odd: v128, factors: v128): v128 {
  const low = f32x4.add(f32x4.mul(even, factors), f32x4.splat(ROUNDER));
  const high = f32x4.add(f32x4.mul(odd, factors), f32x4.splat(ROUNDER));
  return v128.or(v128.and(low, i32x4.splat(0xffff)), i32x4.shl(high, 16));
}

function scalesOf(squares: v128): v128 {
  return f32x4.div(f32x4.sqrt(f32x4.add(squares, f32x4.splat(TINY))), f32x4.splat(NORM));
}

export function packRows(
  packed: usize,
  scales: usize,
  from: usize,
  stride: usize,
  count: usize,
  depth: usize,
): void {
  for (let row: usize = 0; row < count; row++) {
    let squares = f32x4.splat(0);
    for (let at = from + row * stride, end = at + depth * 4; at < end; at += 32) {
      const x = v128.load(at);
      const y = v128.load(at, 16);
      squares = f32x4.add(squares, f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y)));
    }
    store<f32>(scales + row * 4, sumLanes(squares));
  }
  for (let row: usize = 0; row < count; row += 4) {
    const scale = scalesOf(v128.load(scales + row * 4));
    v128.store(scales + row * 4, scale);
    const factors = f32x4.div(f32x4.splat(1), scale);
    let to = packed + (row & ~7) * depth * 2 + (row & 4) * 4;
    for (let at = from + row * stride, end = at + depth * 4; at < end; at += 16, to += 64) {
      const a = v128.load(at);
      const b = v128.load(at + stride);
      const c = v128.load(at + stride * 2);
      const d = v128.load(at + stride * 3);
      const ab01 = f32x4.shuffle(a, b, 0, 4, 1, 5);
      const cd01 = f32x4.shuffle(c, d, 0, 4, 1, 5);
      const ab23 = f32x4.shuffle(a, b, 2, 6, 3, 7);
      const cd23 = f32x4.shuffle(c, d, 2, 6, 3, 7);
      v128.store(to, pairUp(i64x2.shuffle(ab01, cd01, 0, 2), i64x2.shuffle(ab01, cd01, 1, 3), factors));
      v128.store(to, pairUp(i64x2.shuffle(ab23, cd23, 0, 2), i64x2.shuffle(ab23, cd23, 1, 3), factors), 32);
    }
  }
}

export function packColumns(
  packed: usize,
  scales: usize,
  from: usize,
  stride: usize,
  count: usize,
  depth: usize,
): void {
  memory.fill(scales, 0, count * 4);
  for (let row: usize = 0; row < depth; row += 2) {
    for (let offset: usize = 0, at = from + row * stride; offset < count * 4; offset += 16, at += 16) {
      const x = v128.load(at);
      const y = v128.load(at + stride);
      const squares = f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y));
      v128.store(scales + offset, f32x4.add(v128.load(scales + offset), squares));
    }
  }
  for (let offset: usize = 0; offset < count * 4; offset += 16) {
    v128.store(scales + offset, scalesOf(v128.load(scales + offset)));
  }
  // Eight rows at a time, so that both the reads and the writes use whole cache lines.
  for (let row: usize = 0; row < depth; row += 8) {
    for (let column: usize = 0; column < count; column += 4) {
      const factors = f32x4.div(f32x4.splat(1), v128.load(scales + column * 4));
      let to = packed + (column & ~7) * depth * 2 + (column & 4) * 4 + row * 16;
      let at = from + row * stride + column * 4;
      for (const end = to + 128; to < end; to += 32, at += stride * 2) {
        v128.store(to, pairUp(v128.load(at), v128.load(at + stride), factors));
      }
    }
  }
}

function storeRow(to: usize, low: v128, high: v128, leftScale: usize, rightScales: usize, add: bool): void {
  const scale = v128.load32_splat(leftScale);
  let first = f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(low), scale), v128.load(rightScales));
  let second = f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(high), scale), v128.load(rightScales, 16));
  if (add) {
    first = f32x4.add(first, v128.load(to));
    second = f32x4.add(second, v128.load(to, 16));
  }
  v128.store(to, first);
  v128.store(to, second, 16);
}

/** Sets, or adds to, out[i][j] the dot product of left vector i and right vector j. */
export function multiply(
  out: usize,
  stride: usize,
  left: usize,
  leftScales: usize,
  rows: usize,
  right: usize,
  rightScales: usize,
  columns: usize,
  depth: usize,
  add: bool,
): void {
  const block = max<usize>(8, (BLOCK_BYTES / (depth * 2)) & ~7);
  for (let first: usize = 0; first < columns; first += block) {
    const last = min(first + block, columns);
    for (let row: usize = 0; row < rows; row += 4) {
      const panel = left + (row & ~7) * depth * 2 + (row & 4) * 4;
      for (let column = first; column < last; column += 8) {
        // A tile of 4 × 8 sums and its operands fill the 15 vector registers that V8 has on x86-64.
        let a0 = i32x4.splat(0);
        let a1 = a0;
        let b0 = a0;
        let b1 = a0;
        let c0 = a0;
        let c1 = a0;
        let d0 = a0;
        let d1 = a0;
        let l = panel;
        let r = right + column * depth * 2;
        const end = r + depth * 16;
        do {
          const low = v128.load(r);
          const high = v128.load(r, 16);
          const a = v128.load32_splat(l);
          a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, low));
          a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, high));
          const b = v128.load32_splat(l, 4);
          b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, low));
          b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, high));
          const c = v128.load32_splat(l, 8);
          c0 = i32x4.add(c0, i32x4.dot_i16x8_s(c, low));
          c1 = i32x4.add(c1, i32x4.dot_i16x8_s(c, high));
          const d = v128.load32_splat(l, 12);
          d0 = i32x4.add(d0, i32x4.dot_i16x8_s(d, low));
          d1 = i32x4.add(d1, i32x4.dot_i16x8_s(d, high));
          l += 32;
          r += 32;
        } while (r !== end);
        const to = out + row * stride + column * 4;
        const rowScales = leftScales + row * 4;
        const columnScales = rightScales + column * 4;
        inline.always(storeRow(to, a0, a1, rowScales, columnScales, add));
        inline.always(storeRow(to + stride, b0, b1, rowScales + 4, columnScales, add));
        inline.always(storeRow(to + stride * 2, c0, c1, rowScales + 8, columnScales, add));
        inline.always(storeRow(to + stride * 3, d0, d1, rowScales + 12, columnScales, add));
      }
    }
  }
}
