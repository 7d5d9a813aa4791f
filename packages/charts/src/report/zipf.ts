import type { Detail } from "@foreword/corpus";
import { dot, line } from "@observablehq/plot";
import type { Figure } from "../parts/figure.ts";
import { formatNumber, times } from "../parts/format.ts";
import { GUIDE, SERIES } from "../parts/palette.ts";
import { logAxis, plot } from "../parts/plot.ts";

export function zipfFigure({ ranks, zipf }: Detail): Figure {
  const points = ranks.map((point) => ({
    ...point,
    fitted: zipf && point.rank <= zipf.lastRank ? zipf.scale / point.rank ** zipf.exponent : null,
  }));
  return {
    title: "Rank against frequency",
    sentence: zipf
      ? `Over the first ${formatNumber(zipf.lastRank)} words, frequency falls with rank at an estimated ` +
        `exponent of ${zipf.exponent.toFixed(2)}, where Zipf’s law says 1.`
      : "The words are too few, or too alike in frequency, to fit an exponent.",
    table: {
      columns: ["Rank", "Count", "Fitted (estimate)"],
      rows: points.map(({ rank, count, fitted }) => [rank, count, fitted]),
    },
    legend: zipf ? [{ label: "Fitted line (estimate)" }] : undefined,
    draw: (width) =>
      plot({
        width,
        x: logAxis("Rank of the word", ranks[ranks.length - 1].rank),
        y: logAxis("Times seen", Math.max(ranks[0].count, zipf?.scale ?? 0)),
        marks: [
          dot(points, {
            x: "rank",
            y: "count",
            r: 2.5,
            fill: SERIES[0],
            title: ({ rank, count }) => `Rank ${formatNumber(rank)}: ${times(count)}`,
          }),
          line(
            points.filter(({ fitted }) => fitted !== null && fitted >= 1),
            { x: "rank", y: "fitted", ...GUIDE },
          ),
        ],
      }),
  };
}
