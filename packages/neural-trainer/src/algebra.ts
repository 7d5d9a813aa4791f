import { type Kernels, loadKernels } from "./kernels.ts";

/** Row-major floats in the kernels' memory. Plain data, so any thread can use it. */
export interface Matrix {
  address: number;
  rows: number;
  columns: number;
  /** Bytes from one row to the next. */
  stride: number;
}

/** `count` vectors of `depth` 16-bit integers, laid out for `multiply`. */
export interface Packed {
  address: number;
  scales: number;
  count: number;
  depth: number;
}

const PAGE_BYTES = 65536;
const CACHE_LINE_BYTES = 64;

/** The kernels need every side of a matrix to be a multiple of 8. */
export function padded(length: number): number {
  return Math.ceil(length / 8) * 8;
}

export function columnsOf(matrix: Matrix, first: number, columns: number): Matrix {
  return { ...matrix, address: matrix.address + first * 4, columns };
}

/** One thread's allocator and matrix operations, on a memory that other threads may share. */
export class Algebra {
  readonly kernels: Kernels;
  readonly #memory: WebAssembly.Memory;
  #free = 0;
  #end = 0;
  readonly #scratch = [0, 1].map(() => ({ address: 0, bytes: 0 }));

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
    this.kernels = loadKernels(memory);
  }

  /** Zeroed bytes, never freed. Growing is atomic, so the pages that it yields are this thread's alone. */
  allocate(bytes: number): number {
    if (this.#free + bytes > this.#end) {
      const pages = Math.max(16, Math.ceil(bytes / PAGE_BYTES));
      this.#free = this.#memory.grow(pages) * PAGE_BYTES;
      this.#end = this.#free + pages * PAGE_BYTES;
    }
    const address = this.#free;
    this.#free += Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    return address;
  }

  matrix(rows: number, columns: number): Matrix {
    return { address: this.allocate(rows * columns * 4), rows, columns, stride: columns * 4 };
  }

  integers(length: number): Int32Array {
    const address = this.allocate(length * 4);
    return new Int32Array(this.#memory.buffer, address, length);
  }

  /** A view of a whole matrix, not of a slice of its columns. */
  floats({ address, rows, columns }: Matrix): Float32Array {
    return new Float32Array(this.#memory.buffer, address, rows * columns);
  }

  /** Packs the rows of `matrix`, or its columns, into `into` or into new memory. */
  pack(matrix: Matrix, vectors: "rows" | "columns", into = this.allocate(packedBytes(matrix))): Packed {
    const byRows = vectors === "rows";
    const count = byRows ? matrix.rows : matrix.columns;
    const depth = byRows ? matrix.columns : matrix.rows;
    const scales = into + count * depth * 2;
    const kernel = byRows ? this.kernels.packRows : this.kernels.packColumns;
    kernel(into, scales, matrix.address, matrix.stride, count, depth);
    return { address: into, scales, count, depth };
  }

  /** Packs a left operand, which lasts until the next one. */
  left(matrix: Matrix, vectors: "rows" | "columns"): Packed {
    return this.pack(matrix, vectors, this.#scratchFor(matrix, 0));
  }

  /** Packs a right operand, which lasts until the next one. */
  right(matrix: Matrix, vectors: "rows" | "columns"): Packed {
    return this.pack(matrix, vectors, this.#scratchFor(matrix, 1));
  }

  /** Sets, or adds to, out[i][j] the dot product of left vector i and right vector j. */
  multiply(out: Matrix, left: Packed, right: Packed, mode: "set" | "add" = "set"): void {
    const { address, scales, count, depth } = left;
    const add = mode === "add" ? 1 : 0;
    this.kernels.multiply(
      out.address,
      out.stride,
      address,
      scales,
      count,
      right.address,
      right.scales,
      right.count,
      depth,
      add,
    );
  }

  /** Row i of `rows` becomes row indices[i] of `table`, or zeros where that index is negative. */
  gather(rows: Matrix, table: Matrix, indices: Int32Array): void {
    this.#moveRows(this.kernels.gatherRows, rows, table, indices);
  }

  /** Adds row i of `rows` to row indices[i] of `table`, unless that index is negative. */
  scatter(rows: Matrix, table: Matrix, indices: Int32Array): void {
    this.#moveRows(this.kernels.scatterRows, rows, table, indices);
  }

  /** x = xShare × x + yShare × y */
  blend(x: Matrix, xShare: number, y: Matrix, yShare: number): void {
    this.kernels.blend(x.address, xShare, y.address, yShare, x.rows * x.columns);
  }

  norm({ address, rows, columns }: Matrix): number {
    return Math.sqrt(this.kernels.sumOfSquares(address, rows * columns));
  }

  #moveRows(kernel: Kernels["gatherRows"], rows: Matrix, table: Matrix, indices: Int32Array): void {
    kernel(
      rows.address,
      rows.stride,
      table.address,
      table.stride,
      indices.byteOffset,
      rows.rows,
      rows.columns,
    );
  }

  #scratchFor(matrix: Matrix, side: number): number {
    const bytes = packedBytes(matrix);
    // The slack keeps operands of slightly varying size from allocating again and again.
    if (bytes > this.#scratch[side].bytes)
      this.#scratch[side] = { address: this.allocate(2 * bytes), bytes: 2 * bytes };
    return this.#scratch[side].address;
  }
}

function packedBytes({ rows, columns }: Matrix): number {
  return rows * columns * 2 + Math.max(rows, columns) * 4;
}
