/** Spreads every bit of a 32-bit integer over the others (MurmurHash3's finaliser). It is one to one. */
export function mix(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/**
 * A 32-bit hash of a span of bytes, four at a time. Different odd multipliers give independent hashes.
 * It decides which lines are held out, so changing it changes every published split.
 */
export function hashLine(view: DataView, start: number, end: number, multiplier = 0x9e3779b1): number {
  let hash = end - start;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    hash = Math.imul(hash ^ view.getInt32(at, true), multiplier);
    hash ^= hash >>> 15;
  }
  for (; at < end; at++) hash = Math.imul(hash ^ view.getUint8(at), multiplier);
  return mix(hash);
}

/** Remembers lines by a 63-bit hash in an open-addressed table of pairs, since a Set stops at 2^24 entries. */
export class SeenLines {
  #slots = new Uint32Array(1 << 10);
  #size = 0;

  /** Whether the line is new. */
  add(view: DataView, start: number, end: number): boolean {
    const position = hashLine(view, start, end, 0xcc9e2d51);
    const check = (hashLine(view, start, end, 0x1b873593) | 1) >>> 0;
    if (!insert(this.#slots, position, check)) return false;
    if (++this.#size > this.#slots.length * 0.35) this.#grow();
    return true;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Uint32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += 2) {
      if (old[slot + 1] !== 0) insert(this.#slots, old[slot], old[slot + 1]);
    }
  }
}

/** `check` is odd, so zero marks an empty slot. */
function insert(slots: Uint32Array, position: number, check: number): boolean {
  let slot = (position * 2) % slots.length;
  for (; slots[slot + 1] !== 0; slot = (slot + 2) % slots.length) {
    if (slots[slot] === position && slots[slot + 1] === check) return false;
  }
  slots[slot] = position;
  slots[slot + 1] = check;
  return true;
}
