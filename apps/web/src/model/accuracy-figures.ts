import { bars, type Figure, formatNumber, formatPercent, SERIES } from "@foreword/charts";
import type { Evaluation, Metric } from "@foreword/evaluation";
import { countOf } from "../site/format.ts";

const RATES: [Metric, string][] = [
  ["top1", "First guess"],
  ["top3", "In the top 3"],
  ["top5", "In the top 5"],
  ["score", "Score"],
  ["wordKeystrokeSavings", "Keys saved, in words"],
  ["keystrokeSavings", "Keys saved, of all"],
];

export const SCORE_NOTE =
  "The score gives 3, 2 or 1 points for a hit in place 1, 2 or 3, as a share of the points on offer.";
export const WHISKER_NOTE = "Whiskers are 95% confidence intervals.";

const measured = (evaluation: Evaluation): [Metric, string][] =>
  RATES.filter(([metric]) => evaluation[metric] !== null);

const testName = ({ protocol }: Evaluation): string =>
  protocol === "course" ? "the course benchmark" : "held-out lines";

export function accuracyFigure(evaluation: Evaluation): Figure {
  const rows = measured(evaluation).map(([metric, label]) => ({
    label,
    value: evaluation[metric] ?? 0,
    interval: evaluation.intervals[metric],
    files: evaluation.files.map((file) => file[metric]),
  }));
  const { trials, top1, top3, files, perplexity } = evaluation;
  return {
    title: `On ${testName(evaluation)}`,
    sentence:
      `Over ${countOf(trials, "word")} that it never trained on, the first guess is right ${formatPercent(top1)} ` +
      `of the time, and one of the top three ${formatPercent(top3)}.`,
    table: {
      columns: ["Measure", "All (%)", "95% from", "95% to", ...files.map(({ name }) => name)],
      rows: rows.map((row) => [
        row.label,
        row.value,
        row.interval?.[0] ?? null,
        row.interval?.[1] ?? null,
        ...row.files,
      ]),
    },
    draw: bars(rows, { category: "Measure", value: "Percent", format: formatPercent }),
    note: `${SCORE_NOTE} ${WHISKER_NOTE}${perplexity === null ? "" : ` Perplexity is ${formatNumber(Math.round(perplexity))}.`}`,
  };
}

/** The same model with and without its network, when the evaluation measured both. */
export function networkFigures(mixed: Evaluation): Figure[] {
  const alone = mixed.withoutNetwork;
  if (!alone) return [];
  const rows = measured(mixed).map(([metric, label]) => ({
    label,
    mixed: mixed[metric] ?? 0,
    alone: alone[metric] ?? 0,
  }));
  return [
    {
      title: `With and without it, on ${testName(mixed)}`,
      sentence: `The network takes the score from ${alone.score.toFixed(2)} to ${mixed.score.toFixed(2)}.`,
      table: {
        columns: ["Measure", "Phrases alone (%)", "With the network (%)", "Difference"],
        rows: rows.map((row) => [row.label, row.alone, row.mixed, row.mixed - row.alone]),
      },
      legend: [
        { label: "Phrases alone", color: SERIES[0] },
        { label: "With the network", color: SERIES[2] },
      ],
      draw: bars(
        rows.flatMap((row) => [
          { label: row.label, value: row.alone },
          { label: "+ network", value: row.mixed, color: SERIES[2] },
        ]),
        { category: "Measure", value: "Percent", format: formatPercent },
      ),
    },
  ];
}
