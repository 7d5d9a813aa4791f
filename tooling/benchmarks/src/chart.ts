import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";

interface Point {
  bytes: number;
  score: number;
}

const BACKOFF_COLOUR = "#2563eb";
const TICKS = [0.5, 1, 2, 5, 10, 20, 50, 100, 200];
const SHIPPED_COLOUR = "#c2410c";

/** Score against file size, as a stand-alone SVG. It has its own background, so it reads on a dark page too. */
export function accuracyChart(backoff: Point[], shipped: Point, scoreLabel: string): string {
  const position = { x: ({ bytes }: Point) => bytes / 1e6, y: "score" };
  const sizes = [...backoff, shipped].map(position.x);
  const ticks = TICKS.filter((tick) => tick >= 0.99 * Math.min(...sizes) && tick <= Math.max(...sizes));
  const scoreOf = ({ score }: Point): string => score.toFixed(2);
  const svg = Plot.plot({
    document: parseHTML("<html></html>").document,
    width: 680,
    height: 380,
    margin: 48,
    inset: 28,
    ariaLabel: `${scoreLabel} against the size of the model file`,
    x: { type: "log" },
    y: { label: scoreLabel, labelArrow: "none", nice: true, grid: true },
    marks: [
      // A log axis left to itself drops the labels of some ticks.
      Plot.axisX(ticks, {
        text: String,
        label: "Model file, MB (log scale)",
        labelAnchor: "center",
        labelArrow: "none",
      }),
      Plot.gridX(ticks),
      Plot.line(backoff, { ...position, stroke: BACKOFF_COLOUR, marker: "circle" }),
      Plot.text(backoff, { ...position, text: scoreOf, dx: 8, dy: 16 }),
      Plot.text(backoff.slice(-1), {
        ...position,
        text: ["Backoff alone"],
        fill: BACKOFF_COLOUR,
        dx: -16,
        dy: -16,
      }),
      Plot.dot([shipped], { ...position, fill: SHIPPED_COLOUR, r: 5 }),
      Plot.text([shipped], {
        ...position,
        text: [`Shipped model, ${scoreOf(shipped)}`],
        fill: SHIPPED_COLOUR,
        dy: -16,
      }),
    ],
  });
  svg.setAttribute("style", "background: white; color: #1f2937; font-size: 13px");
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  return `${svg.outerHTML}\n`;
}
