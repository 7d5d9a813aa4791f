/** Every packed field ends with this many spare bytes, so any value can be read with one 32-bit load. */
export const PADDING = 4;
/** The widest value that one load holds at any bit offset. */
export const MAX_WIDTH = 25;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The bits needed for values below `limit`. */
export function widthFor(limit: number): number {
  return limit > 1 ? 32 - Math.clz32(limit - 1) : 0;
}

export function readBits(view: DataView, bit: number, width: number): number {
  return (view.getInt32(bit >>> 3, true) >>> (bit & 7)) & ((1 << width) - 1);
}

/** The bits must still be zero. */
export function writeBits(view: DataView, bit: number, value: number): void {
  view.setInt32(bit >>> 3, view.getInt32(bit >>> 3, true) | (value << (bit & 7)), true);
}

/** In each byte, the number of ones in that byte of `word` and the bytes below it. */
function runningCounts(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101);
}

export function countOnes(word: number): number {
  return runningCounts(word) >>> 24;
}

/** `SELECT_IN_BYTE[256 * rank + byte]` */
const SELECT_IN_BYTE = new Uint8Array(8 * 256);
for (let byte = 1; byte < 256; byte++) {
  for (let bit = 0, rank = 0; bit < 8; bit++)
    if ((byte >> bit) & 1) SELECT_IN_BYTE[256 * rank++ + byte] = bit;
}

/** The position, among 64 bits, of the one that has `rank` ones before it. Vigna's broadword selection. */
export function selectOne(low: number, high: number, rank: number): number {
  const lowOnes = countOnes(low);
  const inHigh = (lowOnes - 1 - rank) >> 31;
  const word = (high & inHigh) | (low & ~inHigh);
  const within = rank - (lowOnes & inHigh);
  const counts = runningCounts(word);
  const passed = (((Math.imul(within, 0x01010101) | 0x80808080) - counts) >>> 7) & 0x01010101;
  const shift = (Math.imul(passed, 0x01010101) >>> 24) << 3;
  const inByte = within - (((counts << 8) >>> shift) & 0xff);
  return (32 & inHigh) + shift + SELECT_IN_BYTE[(inByte << 8) | ((word >>> shift) & 0xff)];
}
