import { PADDING, readBits, viewOf, writeBits } from "./bits.ts";
import { expectValid } from "./errors.ts";

function packedBytes(length: number, width: number): number {
  return Math.ceil((length * width) / 8) + PADDING;
}

export function packArray(values: Uint32Array, width: number): Uint8Array {
  const bytes = new Uint8Array(packedBytes(values.length, width));
  const view = viewOf(bytes);
  for (let index = 0; index < values.length; index++) writeBits(view, index * width, values[index]);
  return bytes;
}

/** Integers of one width, least significant bit first. */
export class PackedArray {
  readonly #view: DataView;
  readonly #width: number;

  constructor(bytes: Uint8Array, length: number, width: number) {
    expectValid(bytes.length === packedBytes(length, width), "a packed array has the wrong size");
    this.#view = viewOf(bytes);
    this.#width = width;
  }

  get(index: number): number {
    return readBits(this.#view, Math.imul(index, this.#width), this.#width);
  }
}
