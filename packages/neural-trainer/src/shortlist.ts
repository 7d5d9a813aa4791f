/** The text to learn from, as the ids of a model's vocabulary. */
export interface TrainingText {
  /** The token of each id. Id 0 ends a sentence, and id 1 is the unknown word. */
  tokens: string[];
  /** Whole lines. Each segment starts with 0; one 0 ends a sentence and a second ends the line. */
  segments: { length: number; weight: number; read(): Uint16Array | Uint32Array }[];
}

const UNKNOWN_ID = 1;

/** By id, with each occurrence counting as its segment's weight. */
export function countTokens({ tokens, segments }: TrainingText): Float64Array {
  const counts = new Float64Array(tokens.length);
  for (const segment of segments) {
    const ids = segment.read();
    for (let i = 0; i < ids.length; i++) counts[ids[i]] += segment.weight;
  }
  return counts;
}

/**
 * The boundary and then the most frequent tokens. Ties go by spelling and the unknown word is left out, so the
 * list is the same for every vocabulary that is large enough to hold it.
 */
export function chooseShortlist(tokens: string[], counts: Float64Array, size: number): string[] {
  const ids = Array.from(tokens.keys()).filter((id) => id > UNKNOWN_ID && counts[id] > 0);
  ids.sort((a, b) => counts[b] - counts[a] || (tokens[a] < tokens[b] ? -1 : 1));
  return [0, ...ids.slice(0, size - 1)].map((id) => tokens[id]);
}

/** The class of each id: its place in the shortlist, or the one after the last. */
export function classesOf(tokens: string[], shortlist: string[]): Uint16Array {
  const places = new Map(shortlist.map((token, place) => [token, place]));
  return Uint16Array.from(tokens, (token) => places.get(token) ?? shortlist.length);
}
