import type { Ngram } from "@foreword/corpus";
import { bars } from "../parts/bars.ts";
import { cloud } from "../parts/cloud.ts";
import type { Figure } from "../parts/figure.ts";
import { capitalise, formatNumber, ngramName, quote, times } from "../parts/format.ts";

function whatLeads(ngrams: Ngram[], order: number): string {
  const name = ngramName(order);
  const [first, second] = ngrams;
  if (!first) return `There are no ${name}s to rank.`;
  if (!second) return `The only ${name} listed is ${quote(first.text)}, seen ${times(first.count)}.`;
  if (first.count === 1) return `No ${name} is seen more than once.`;
  const lead = `${quote(first.text)} is seen ${times(first.count)}`;
  return first.count === second.count
    ? `${lead}, and ties for first place with ${quote(second.text)}.`
    : `${lead}, ahead of ${quote(second.text)} with ${formatNumber(second.count)}.`;
}

export function topFigure(ngrams: Ngram[], order: number): Figure {
  const name = ngramName(order);
  const rows = ngrams.map(({ text, count }, index) => ({
    label: text,
    value: count,
    expected: ngrams[0].count / (index + 1),
  }));
  return {
    title: `Most frequent ${name}s`,
    sentence: whatLeads(ngrams, order),
    table: {
      columns: ["Rank", "Text", "Count", "Zipf’s law"],
      rows: rows.map(({ label, value, expected }, index) => [index + 1, label, value, expected]),
    },
    legend: [{ label: "Zipf’s law: the top count ÷ rank" }],
    draw: bars(rows, { category: capitalise(name), value: "Times seen" }),
  };
}

export function cloudFigure(ngrams: Ngram[], order: number): Figure {
  return {
    title: `Cloud of ${ngramName(order)}s`,
    sentence: whatLeads(ngrams, order),
    table: { columns: ["Text", "Count"], rows: ngrams.map(({ text, count }) => [text, count]) },
    draw: cloud(ngrams),
    note: "Larger is more frequent; position means nothing. The table also has those that found no room.",
  };
}
