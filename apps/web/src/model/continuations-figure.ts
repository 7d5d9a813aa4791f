import { bars, type Figure, SERIES } from "@foreword/charts";
import type { Suggestion } from "@foreword/predictor";
import { countOf, formatProbability, orderName } from "../site/format.ts";

export function continuationsFigure(words: Suggestion[], probabilistic: boolean): Figure {
  const format = (value: number): string => formatProbability(value, probabilistic);
  const orders = [...new Set(words.map(({ order }) => order))].sort((a, b) => b - a);
  const colorOf = (order: number): string => SERIES[Math.max(0, SERIES.length - order)];
  const measure = probabilistic ? "Probability" : "Score";
  const scale = probabilistic ? 100 : 1;
  const unit = probabilistic ? `${measure} (%)` : measure;
  const [best] = words;
  return {
    title: "What can come next",
    sentence: best
      ? `“${best.word}” leads with a ${measure.toLowerCase()} of ${format(best.probability)}, found ` +
        (best.order > 1 ? `with ${countOf(best.order - 1, "word")} of context.` : "with no context.")
      : "The model has no word to offer.",
    table: {
      columns: ["Word", unit, "Found as"],
      rows: words.map(({ word, probability, order }) => [word, scale * probability, orderName(order)]),
    },
    legend: orders.map((order) => ({ label: `Found as a ${orderName(order)}`, color: colorOf(order) })),
    draw: bars(
      words.map(({ word, probability, order }) => ({
        label: word,
        value: scale * probability,
        color: colorOf(order),
      })),
      { category: "Next word", value: unit, format: (value) => format(value / scale) },
    ),
    note: "The phrase table alone, with no network and nothing learned from you. A mark, or the start of a sentence, counts as a word of context.",
  };
}
