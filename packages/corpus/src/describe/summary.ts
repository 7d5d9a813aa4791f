import type { SourceSummary } from "../input/index.ts";
import { addTo, distributionOf, rounded } from "./distribution.ts";
import type { LineSurvey } from "./lines.ts";
import type { Findings, Summary } from "./report.ts";
import type { WordSurvey } from "./words.ts";

export interface SurveyedSource {
  source: SourceSummary;
  lines: LineSurvey;
}

/** The summary of one source, or of several together. */
export function summarise(
  name: string,
  sources: SurveyedSource[],
  { words, letters, sentences, terms, lineLengths, findings }: WordSurvey,
  unchecked: (keyof Findings)[],
): Summary {
  const sum = (value: (part: SurveyedSource) => number): number =>
    sources.reduce((total, part) => total + value(part), 0);
  const selectedLines = sum(({ lines }) => lines.lines);
  const lengths = new Map(lineLengths);
  // A line that cleaning emptied is not in the token stream.
  addTo(lengths, 0, selectedLines - [...lineLengths.values()].reduce((total, lines) => total + lines, 0));
  const betweenFiles = sources.length > 1 ? sum(({ lines }) => lines.repeatsFromElsewhere) : 0;
  return {
    name,
    bytes: sum(({ source }) => source.bytes),
    lines: sum(({ source }) => source.lines),
    selectedLines,
    sentences,
    words,
    spaceSeparatedWords: sum(({ lines }) => lines.spaceSeparatedWords),
    characters: sum(({ lines }) => lines.characters),
    distinctWords: terms.ids.length,
    charactersPerWord: words === 0 ? 0 : rounded(letters / words),
    longestLine: sources.reduce((longest, { lines }) => Math.max(longest, lines.longestLine), 0),
    wordsPerLine: distributionOf(lengths),
    cleaning: {
      controlBytes: sum(({ source }) => source.controlBytes),
      duplicateLines: betweenFiles + sum(({ source, lines }) => source.duplicateLines + lines.repeats),
      ...findings,
      ...Object.fromEntries(unchecked.map((kind) => [kind, null])),
    },
  };
}
