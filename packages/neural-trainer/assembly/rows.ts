import { addTo } from "@foreword/neural/assembly/lanes";

/** Row i of `to` becomes row indices[i] of `table`, or zeros where that index is negative. */
export function gatherRows(
  to: usize,
  toStride: usize,
  table: usize,
  tableStride: usize,
  indices: usize,
  count: usize,
  width: usize,
): void {
  for (let row: usize = 0; row < count; row++, to += toStride) {
    const index = load<i32>(indices + row * 4);
    const from = table + <usize>index * tableStride;
    for (let offset: usize = 0; offset < width * 4; offset += 16) {
      v128.store(to + offset, index < 0 ? f32x4.splat(0) : v128.load(from + offset));
    }
  }
}

/** The gradient of gatherRows: adds row i of `from` to row indices[i] of `table`. */
export function scatterRows(
  from: usize,
  fromStride: usize,
  table: usize,
  tableStride: usize,
  indices: usize,
  count: usize,
  width: usize,
): void {
  for (let row: usize = 0; row < count; row++, from += fromStride) {
    const index = load<i32>(indices + row * 4);
    if (index < 0) continue;
    const to = table + <usize>index * tableStride;
    for (let offset: usize = 0; offset < width * 4; offset += 16)
      addTo(to + offset, v128.load(from + offset));
  }
}
