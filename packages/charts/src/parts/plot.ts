import { plot as observablePlot, type PlotOptions } from "@observablehq/plot";
import { formatCompact } from "./format.ts";

const FONT_SIZE = 12;

type Axis = NonNullable<PlotOptions["x"]>;

/** Observable Plot in the house style, with both axes labelled. */
export function plot(options: PlotOptions & { width: number; x: Axis; y: Axis }): Element {
  const svg = observablePlot({
    height: Math.round(Math.min(320, Math.max(240, options.width * 0.55))),
    marginTop: 30,
    marginRight: 20,
    marginBottom: 44,
    marginLeft: 44,
    ...options,
    x: { labelAnchor: "center", labelArrow: "none", labelOffset: 40, tickSize: 4, ...options.x },
    y: { labelAnchor: "top", labelArrow: "none", tickSize: 0, tickPadding: 6, ...options.y },
  });
  // charts.css has these rules once, and the stand-alone page's policy allows no other style sheet.
  svg.querySelector("style")?.remove();
  // ARIA allows no label on a plain group. The frame names the image, and its table has the data.
  for (const group of svg.querySelectorAll("[aria-label]")) {
    group.setAttribute("data-part", group.getAttribute("aria-label") ?? "");
    group.removeAttribute("aria-label");
  }
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("font-size", `${FONT_SIZE}`);
  return svg;
}

/** A log axis that spans `min` and `max`, ticked at powers of ten. */
export function logAxis(label: string, max: number, min = 1): Axis {
  const start = 10 ** Math.floor(Math.log10(min));
  const end = Math.max(10 * start, max);
  const decades = Math.floor(Math.log10(end / start));
  const steps =
    decades < 2 ? [1, 2, 5, 10, 20, 50] : Array.from({ length: decades + 1 }, (_, power) => 10 ** power);
  return {
    type: "log",
    label: `${label} (log scale)`,
    domain: [start, end],
    ticks: steps.map((step) => step * start).filter((tick) => tick <= end),
    tickFormat: formatCompact,
    grid: true,
  };
}

/** A linear axis from 0. If `max` is a whole number, so is every tick. */
export function countAxis(label: string, max: number, ticks = 5): Axis {
  const end = max || 1;
  return {
    label,
    domain: [0, end],
    ticks: Number.isInteger(end) ? Math.min(ticks, end) : ticks,
    tickFormat: formatCompact,
    grid: true,
  };
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** The width in pixels of a label. */
export function textWidth(text: string, fontFamily: string): number {
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = `${FONT_SIZE}px ${fontFamily}`;
  return ruler.measureText(text).width;
}

/** `text`, with its middle left out if it is wider than `width`: file names often differ only at one end. */
export function shorten(text: string, width: number, fontFamily: string): string {
  const letters = [...text];
  let shown = text;
  for (
    let kept = Math.min(letters.length - 1, 120);
    kept > 1 && textWidth(shown, fontFamily) > width;
    kept--
  ) {
    const head = Math.ceil(kept / 2);
    shown = `${letters.slice(0, head).join("")}…${letters.slice(head - kept).join("")}`;
  }
  return shown;
}
