import type { DistinctiveWord, Overlap, Report } from "@foreword/corpus";
import { cell, text } from "@observablehq/plot";
import { bars } from "../parts/bars.ts";
import type { Figure } from "../parts/figure.ts";
import { formatNumber, formatPercent, joinWithAnd, percentOf, plural, quote } from "../parts/format.ts";
import { INK, SERIES } from "../parts/palette.ts";
import { plot, shorten, textWidth } from "../parts/plot.ts";

/** More rows and columns than this do not fit a phone. */
const MOST_DRAWN = 6;

export function distinctiveFigure(name: string, words: DistinctiveWord[]): Figure {
  const leaders = joinWithAnd(words.slice(0, 3).map(({ word }) => quote(word)));
  return {
    title: `Typical of ${name}`,
    sentence:
      words.length > 0
        ? `It stands out from the other files by ${leaders}.`
        : "No word is more frequent here than in the other files.",
    table: {
      columns: ["Word", "Per million here", "Per million elsewhere", "Times as frequent (damped)"],
      rows: words.map((row) => [row.word, row.perMillion, row.perMillionElsewhere, row.keyness]),
    },
    draw: bars(
      words.map(({ word, keyness }) => ({ label: word, value: keyness })),
      { category: "Word", value: "Times as frequent (damped)", format: (value) => `${value.toFixed(1)}×` },
    ),
  };
}

export function overlapFigure({ files }: Report, overlap: Overlap): Figure {
  const names = overlap.files.map((index) => files[index].name);
  const pairs = overlap.sharedWords.flatMap((counts, row) =>
    counts.map((shared, column) => ({ row, column, shared, share: percentOf(shared, counts[row]) })),
  );
  const others = pairs.filter(({ row, column }) => row !== column);
  const closest = others.reduce((best, pair) => (pair.share > best.share ? pair : best));
  const drawn = pairs.filter(({ row, column }) => Math.max(row, column) < MOST_DRAWN);
  const letter = (index: number): string => String.fromCharCode(65 + index);
  return {
    title: "Shared vocabulary",
    sentence:
      `The ${names.length} files compared have ${plural(overlap.wordsInAll, "word")} in common, and ` +
      `${formatPercent(closest.share)} of the vocabulary of ${names[closest.row]} is also in ${names[closest.column]}.`,
    table: {
      columns: ["Words of", "Also in", "Shared words", "Share (%)"],
      rows: others.map(({ row, column, shared, share }) => [names[row], names[column], shared, share]),
    },
    draw: (width, fontFamily) => {
      const labels = names
        .slice(0, MOST_DRAWN)
        .map((name, index) => `${shorten(name, width * 0.38, fontFamily)} (${letter(index)})`);
      const position = { x: "column", y: "row" };
      return plot({
        width,
        height: 74 + 44 * labels.length,
        marginRight: 0,
        marginLeft: 10 + Math.max(...labels.map((label) => textWidth(label, fontFamily))),
        padding: 0.06,
        x: { type: "band", label: "Also in this file (%)", tickFormat: letter, tickSize: 0 },
        y: { type: "band", label: "Distinct words of", tickFormat: (row: number) => labels[row] },
        opacity: { domain: [0, 100], range: [0.04, 0.5] },
        marks: [
          cell(drawn, {
            ...position,
            fill: SERIES[0],
            fillOpacity: "share",
            r: 4,
            title: ({ shared }) => formatNumber(shared),
          }),
          text(drawn, { ...position, text: ({ share }) => `${Math.round(share)}`, fill: INK }),
        ],
      });
    },
    note:
      names.length > MOST_DRAWN
        ? `The ${MOST_DRAWN} largest files; the table has all ${names.length}.`
        : undefined,
  };
}
