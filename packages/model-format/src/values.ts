import type { foreword } from "../proto/model.generated.js";
import { MAX_WIDTH, widthFor } from "./bits.ts";
import { expectValid } from "./errors.ts";
import { PackedArray, packArray } from "./packed-array.ts";

/** Base-10 logarithms, as indexes into an ascending codebook. */
export interface QuantisedValues {
  codebook: Float32Array;
  codes: Uint32Array;
}

/** The logarithm that stands for zero, as in ARPA files. */
export const LOG_ZERO = -99;
const LARGEST_LOG = 30;
/** Each entry of a tier of maxima covers this many entries of the tier below. */
export const FAN_OUT = 16;

export function packValues({ codebook, codes }: QuantisedValues): foreword.Values.$Properties {
  const width = widthFor(codebook.length);
  if (width > MAX_WIDTH)
    throw new RangeError("There are too many distinct values to keep exactly. Use --bits 16.");
  return { codebook: Array.from(codebook), codes: packArray(codes, width) };
}

export function packMaxima({ codebook, codes }: QuantisedValues): Uint8Array[] {
  const tiers: Uint8Array[] = [];
  for (let below = codes; below.length > FAN_OUT; ) {
    const maxima = new Uint32Array(Math.ceil(below.length / FAN_OUT));
    for (let index = 0; index < below.length; index++) {
      const group = (index / FAN_OUT) | 0;
      maxima[group] = Math.max(maxima[group], below[index]);
    }
    tiers.push(packArray(maxima, widthFor(codebook.length)));
    below = maxima;
  }
  return tiers;
}

export class Values {
  /** What each code stands for: not a logarithm. */
  readonly decoded: Float64Array;
  readonly codes: PackedArray;
  readonly #length: number;

  constructor(message: foreword.Values.$Properties | null | undefined, length: number) {
    const codebook = message?.codebook ?? [];
    const width = widthFor(codebook.length);
    expectValid(
      message?.codes && width <= MAX_WIDTH && (codebook.length > 0 || length === 0),
      "values are missing",
    );
    expectValid(
      codebook.every((log, code) => log >= (codebook[code - 1] ?? LOG_ZERO) && log <= LARGEST_LOG),
      "a codebook is out of order or range",
    );
    this.decoded = new Float64Array(2 ** width).map((_, code) => 10 ** (codebook[code] ?? LOG_ZERO));
    this.codes = new PackedArray(message.codes, length, width);
    this.#length = length;
  }

  get(index: number): number {
    return this.decoded[this.codes.get(index)];
  }

  /** The codes, and above them each tier of their maxima, up to one of at most FAN_OUT entries. */
  tiers(maxima: Uint8Array[]): PackedArray[] {
    const tiers = [this.codes];
    for (let length = this.#length; length > FAN_OUT; ) {
      length = Math.ceil(length / FAN_OUT);
      const bytes = maxima[tiers.length - 1];
      expectValid(bytes, "block maxima are missing");
      tiers.push(new PackedArray(bytes, length, widthFor(this.decoded.length)));
    }
    return tiers;
  }
}
