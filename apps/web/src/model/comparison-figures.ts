import { bars, type Figure, SERIES } from "@foreword/charts";
import type { Comparison, ComparisonRow, Group } from "@foreword/comparison";
import { methodName } from "./methods.ts";

const GROUP_NAMES: Record<Group, [title: string, axis: string]> = {
  methods: ["Smoothing methods", "Method"],
  orders: ["Longest phrase kept", "Order"],
  sizes: ["Size of the model", "Limit"],
  cleaning: ["Cleaning", "Step"],
  samples: ["Amount of text", "Sample"],
  sources: ["Kind of text", "Trained on"],
};

const points = (score: number): string => score.toFixed(2);

export function comparisonFigures({ rows }: Comparison): Figure[] {
  return [...new Set(rows.map(({ group }) => group))].map((group) =>
    groupFigure(
      GROUP_NAMES[group],
      rows.filter((row) => row.group === group).map((row) => ({ ...row, label: methodName(row.label) })),
    ),
  );
}

function groupFigure([title, category]: [string, string], rows: ComparisonRow[]): Figure {
  const ranked = rows.toSorted((a, b) => b.score - a.score);
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  return {
    title,
    sentence:
      points(best.score) === points(worst.score)
        ? `The score is ${points(best.score)} for every choice tried.`
        : `The score runs from ${points(worst.score)} (${worst.label}) to ${points(best.score)} (${best.label}).`,
    table: {
      columns: [
        category,
        "Score",
        "Against baseline",
        "95% from",
        "95% to",
        "Top 1 (%)",
        "Top 3 (%)",
        "Bytes",
      ],
      rows: rows.map(({ label, score, difference, top1, top3, model }) => [
        label,
        score,
        difference.score,
        ...(difference.interval ?? [null, null]),
        top1,
        top3,
        model.bytes,
      ]),
    },
    legend: [
      { label: "Baseline", color: SERIES[0] },
      { label: "One thing changed", color: SERIES[4] },
    ],
    draw: bars(
      rows.map(({ label, score, intervals, baseline }) => ({
        label,
        value: score,
        interval: intervals.score,
        color: SERIES[baseline ? 0 : 4],
      })),
      { category, value: "Score", format: points },
    ),
  };
}
