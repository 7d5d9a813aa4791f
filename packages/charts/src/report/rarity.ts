import type { Rarity } from "@foreword/corpus";
import { barY, dot, line, ruleY } from "@observablehq/plot";
import type { Figure } from "../parts/figure.ts";
import { capitalise, formatNumber, formatPercent, ngramName, percentOf, plural } from "../parts/format.ts";
import { SERIES } from "../parts/palette.ts";
import { countAxis, logAxis, plot } from "../parts/plot.ts";

/** The histogram's last bar gathers this count and all above it. */
const LAST_BAR = 10;

const seenAtLeast = ({ surviving }: Rarity, count: number): number =>
  surviving.find(({ minCount }) => minCount === count)?.ngrams ?? 0;

export function frequenciesFigure(rarity: Rarity, order: number): Figure {
  const name = ngramName(order);
  const bins = Array.from({ length: LAST_BAR }, (_, index) => {
    const count = index + 1;
    const above = count === LAST_BAR ? 0 : seenAtLeast(rarity, count + 1);
    return {
      label: count === LAST_BAR ? `${count}+` : `${count}`,
      ngrams: seenAtLeast(rarity, count) - above,
    };
  });
  const { distinct } = rarity;
  return {
    title: `How often ${name}s recur`,
    sentence:
      distinct === 0
        ? `There are no ${name}s.`
        : `Of ${plural(distinct, `distinct ${name}`)}, ${formatPercent(percentOf(bins[0].ngrams, distinct))} are seen only once.`,
    table: {
      columns: ["Times seen", `Distinct ${name}s`, "Share (%)"],
      rows:
        distinct === 0 ? [] : bins.map(({ label, ngrams }) => [label, ngrams, percentOf(ngrams, distinct)]),
    },
    draw: (width) =>
      plot({
        width,
        marginRight: 4,
        x: { type: "band", label: "Times seen", domain: bins.map(({ label }) => label) },
        y: countAxis(`Distinct ${name}s`, Math.max(...bins.map(({ ngrams }) => ngrams))),
        marks: [
          barY(bins, {
            x: "label",
            y: "ngrams",
            fill: SERIES[0],
            ry2: 2,
            title: (bin) => formatNumber(bin.ngrams),
          }),
          ruleY([0], { strokeOpacity: 0.4 }),
        ],
      }),
  };
}

export function survivalFigure(orders: Rarity[]): Figure {
  const names = orders.map((_, index) => `${capitalise(ngramName(index + 1))}s`);
  const minCounts = orders[0].surviving.map(({ minCount }) => minCount);
  const drawn = orders.flatMap(({ surviving }) => surviving.map(({ ngrams }) => ngrams)).filter(Boolean);
  const kept = (count: number): number => orders.reduce((sum, order) => sum + seenAtLeast(order, count), 0);
  return {
    title: "What survives a minimum count",
    sentence:
      `Dropping what is seen only once keeps ${formatNumber(kept(2))} of ${plural(kept(1), "n-gram")}, ` +
      `or ${formatPercent(percentOf(kept(2), kept(1)))}.`,
    table: {
      columns: ["Minimum count", ...names],
      rows: minCounts.map((count) => [count, ...orders.map((order) => seenAtLeast(order, count))]),
    },
    legend: names.map((label, index) => ({ label, color: SERIES[index] })),
    draw: (width) =>
      plot({
        width,
        x: { ...logAxis("Minimum count", Math.max(...minCounts)), ticks: [1, 2, 3, 5, 10, 20, 50, 100] },
        y: logAxis("N-grams kept", Math.max(...drawn), Math.min(...drawn)),
        marks: orders.flatMap(({ surviving }, index) => {
          const points = surviving.filter(({ ngrams }) => ngrams > 0);
          const position = { x: "minCount", y: "ngrams" };
          return [
            line(points, { ...position, stroke: SERIES[index], strokeWidth: 2 }),
            dot(points, {
              ...position,
              r: 2.5,
              fill: SERIES[index],
              title: ({ ngrams }) => `${names[index]}: ${formatNumber(ngrams)}`,
            }),
          ];
        }),
      }),
  };
}
