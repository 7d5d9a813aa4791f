import type { Detail } from "@foreword/corpus";
import { areaY, dot, line, ruleX, ruleY } from "@observablehq/plot";
import { bars } from "../parts/bars.ts";
import { labelled } from "../parts/controls.ts";
import { element, swap } from "../parts/dom.ts";
import { type Figure, renderFigure } from "../parts/figure.ts";
import { formatNumber, formatPercent, percentOf, plural } from "../parts/format.ts";
import { GUIDE, SERIES, SURFACE } from "../parts/palette.ts";
import { logAxis, plot } from "../parts/plot.ts";

const LANDMARKS = [50, 89, 90, 95, 99];

function whatItTakes({ wordsForCoverage: needed }: Detail, percent: number): string {
  return (
    `It takes ${formatNumber(needed[percent])} of the ${plural(needed[100], "distinct word")} ` +
    `to cover ${percent}% of the text.`
  );
}

export function coverageFigure(detail: Detail, percent: number): Figure {
  const { ranks, wordsForCoverage: needed } = detail;
  const { covered: words } = ranks[ranks.length - 1];
  const curve = ranks.map(({ rank, covered }) => ({ rank, share: percentOf(covered, words) }));
  const marker = (share: number): { rank: number; share: number } => ({ rank: needed[share], share });
  const position = { x: "rank", y: "share" };
  return {
    title: "Coverage",
    sentence: whatItTakes(detail, percent),
    table: {
      columns: ["Text covered (%)", "Words needed"],
      rows: needed.map((count, share) => [share, count]).slice(1),
    },
    draw: (width) =>
      plot({
        width,
        x: logAxis("Most frequent words kept", needed[100]),
        y: { label: "Text covered (%)", domain: [0, 100], ticks: 5, grid: true },
        marks: [
          areaY(curve, { ...position, fill: SERIES[0], fillOpacity: 0.12 }),
          line(curve, { ...position, stroke: SERIES[0], strokeWidth: 2 }),
          ruleX([marker(percent)], { x: "rank", y1: 0, y2: "share", ...GUIDE }),
          ruleY([marker(percent)], { y: "share", x1: 1, x2: "rank", ...GUIDE }),
          dot([marker(percent)], { ...position, r: 5, fill: SERIES[1], stroke: SURFACE }),
        ],
      }),
  };
}

export function landmarksFigure({ wordsForCoverage: needed }: Detail): Figure {
  return {
    title: "Words needed for coverage",
    sentence:
      `Half of the text needs ${plural(needed[50], "word")}, and 90% needs ${formatNumber(needed[90])}, ` +
      `which is ${formatPercent(percentOf(needed[90], needed[100]))} of the vocabulary.`,
    table: {
      columns: ["Text covered (%)", "Words needed", "Of the vocabulary (%)"],
      rows: LANDMARKS.map((share) => [share, needed[share], percentOf(needed[share], needed[100])]),
    },
    draw: bars(
      LANDMARKS.map((share) => ({ label: `${share}%`, value: needed[share] })),
      { category: "Text covered", value: "Words needed", format: formatNumber },
    ),
    wide: true,
  };
}

/** The coverage figure with its slider, which stays in place (and keeps the focus) as the figure is redrawn. */
export function renderCoverage(detail: Detail): HTMLElement {
  const slider = element("input", { type: "range", min: "1", max: "100", value: "90" });
  const holder = element("div");
  const show = (): void => {
    const percent = slider.valueAsNumber;
    slider.setAttribute("aria-valuetext", `${percent}%, ${plural(detail.wordsForCoverage[percent], "word")}`);
    swap(holder, renderFigure(coverageFigure(detail, percent)));
  };
  slider.addEventListener("input", show);
  show();
  return element("div", { class: "chart-panel" }, labelled("Share of the text to cover", slider), holder);
}
