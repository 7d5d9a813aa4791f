const WORD = /\p{L}+(?:'\p{L}+)?/gu;
/** The commonest words are the same in every dialect, as grammar is in real text. */
const SHARED_WORDS = 48;
/** A word trades places with others of about its frequency. This is also the number of different dialects. */
const DIALECTS = 16;
/** Rare words are respelled in only a few ways, since a vocabulary grows more slowly than its text. */
const ENDINGS = ["", "q", "x", "z"];

/** The words of a sample of text, commonest first. */
export function rankWords(sample: string, limit = 60_000): string[] {
  const counts = new Map<string, number>();
  for (const [word] of sample.matchAll(WORD)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, limit)
    .map(([word]) => word);
}

/**
 * Rewrites text word for word. The result has the same shape and the same spread of frequencies but mostly other
 * n-grams, so each further dialect brings new n-grams, both frequent and rare. Dialect 0 is the text itself.
 */
export function dialect(ranked: string[], number: number): (text: string) => string {
  const replacements = new Map(
    ranked.map((word, rank) => {
      const neighbour = rank - (rank % DIALECTS) + ((rank + number) % DIALECTS);
      return [word, rank < SHARED_WORDS ? word : (ranked[neighbour] ?? word)];
    }),
  );
  const ending = ENDINGS[number % ENDINGS.length];
  return (text) => text.replace(WORD, (word) => replacements.get(word) ?? word + ending);
}
