type Growable = Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** `array` if it has room for `length` values, or else a copy with room to spare. */
export function withRoom<T extends Growable>(array: T, length: number): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}
