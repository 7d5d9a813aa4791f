import { CorpusError } from "./errors.ts";
import type { FoundSources, Source } from "./input/index.ts";

/**
 * Gives each source its weight, 1 by default, and skips those of weight 0.
 * A key is a source's name, or else a part of the names of one or more, such as "twitter".
 */
export function weighSources(
  { sources, skipped }: FoundSources,
  given: Record<string, number> = {},
): FoundSources & { weights: number[] } {
  const weights = new Map<Source, number>();
  for (const [key, weight] of Object.entries(given)) {
    const exact = sources.filter(({ name }) => name === key);
    const matches = exact.length > 0 ? exact : sources.filter(({ name }) => name.includes(key));
    if (matches.length === 0) {
      throw new CorpusError(
        `The weight for "${key}" matches no input. Name a file, such as ${sources[0].name}.`,
      );
    }
    for (const source of matches) weights.set(source, weight);
  }
  const unwanted = sources.filter((source) => weights.get(source) === 0);
  const wanted = sources.filter((source) => weights.get(source) !== 0);
  if (wanted.length === 0) throw new CorpusError("Every input has a weight of 0. Give one a higher weight.");
  return {
    sources: wanted,
    skipped: [...skipped, ...unwanted.map(({ name }) => ({ name, reason: "its weight is 0" }))],
    weights: wanted.map((source) => weights.get(source) ?? 1),
  };
}
