/** Seeded uniform numbers in [0, 1): a Weyl sequence through MurmurHash3's finaliser. */
export function seededRandom(seed: number): () => number {
  const state = Int32Array.of(Math.imul(seed, 0x2c1b3c6d));
  return (): number => {
    state[0] += 0x9e3779b9;
    let x = state[0];
    x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return ((x ^ (x >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function shuffle<T>(items: { length: number; [index: number]: T }, random: () => number): void {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
}
