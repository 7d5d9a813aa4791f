import { bars, type Figure, formatBytes, formatNumber, formatPercent, percentOf } from "@foreword/charts";
import { countOf, orderName } from "../site/format.ts";
import type { ModelFacts } from "./facts.ts";

export const ngramsIn = ({ levels }: ModelFacts): number =>
  levels.reduce((sum, { ngrams }) => sum + ngrams, 0);

export function ngramsFigure(facts: ModelFacts): Figure {
  const { levels } = facts;
  const most = levels.reduce((best, level) => (level.ngrams > best.ngrams ? level : best));
  return {
    title: "N-grams of each order",
    sentence: `The model keeps ${countOf(ngramsIn(facts), "n-gram")}, and ${orderName(most.order)}s are the most numerous.`,
    table: {
      columns: ["Order", "N-grams", "Bytes", "Bytes each"],
      rows: levels.map(({ order, ngrams, bytes }) => [
        order,
        ngrams,
        bytes,
        ngrams > 0 ? bytes / ngrams : null,
      ]),
    },
    draw: bars(
      levels.map(({ order, ngrams }) => ({ label: `${orderName(order)}s`, value: ngrams })),
      { category: "Order", value: "N-grams kept" },
    ),
    note: "An n-gram is a run of n words or marks: a 3-gram is two words of context and the word that follows.",
  };
}

export function bytesFigure({ bytes, levels, vocabularyBytes, networkBytes }: ModelFacts): Figure {
  const parts = [
    { label: "Vocabulary", value: vocabularyBytes },
    ...levels.map((level) => ({ label: `${orderName(level.order)}s`, value: level.bytes })),
    ...(networkBytes > 0 ? [{ label: "Neural network", value: networkBytes }] : []),
  ];
  parts.push({ label: "Settings", value: bytes - parts.reduce((sum, { value }) => sum + value, 0) });
  const largest = parts.reduce((best, part) => (part.value > best.value ? part : best));
  return {
    title: "Where the bytes go",
    sentence:
      `Of ${formatNumber(bytes)} bytes, the largest share goes to the ${largest.label.toLowerCase()}: ` +
      `${formatPercent(percentOf(largest.value, bytes))}.`,
    table: {
      columns: ["Part", "Bytes", "Share (%)"],
      rows: parts.map(({ label, value }) => [label, value, percentOf(value, bytes)]),
    },
    draw: bars(parts, { category: "Part", value: "Bytes", format: formatBytes }),
  };
}

export function sourcesFigure({ provenance: { sources } }: ModelFacts): Figure {
  const total = sources.reduce((sum, { lines }) => sum + lines, 0);
  return {
    title: "Training text",
    sentence:
      sources.length > 0
        ? `The model learned from ${countOf(total, "line")}.`
        : "The model does not record its text.",
    table: {
      columns: ["File", "Lines", "Share (%)"],
      rows: sources.map(({ name, lines }) => [name, lines, percentOf(lines, total)]),
    },
    note: "Blank lines, and any held out for testing or left out by the options, are not counted.",
  };
}
