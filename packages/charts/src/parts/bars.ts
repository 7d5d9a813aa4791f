import { barX, line, ruleX, ruleY, text } from "@observablehq/plot";
import type { Drawing } from "./figure.ts";
import { formatShort } from "./format.ts";
import { GUIDE, INK, SERIES, SURFACE } from "./palette.ts";
import { countAxis, plot, shorten, textWidth } from "./plot.ts";

export interface Bar {
  label: string;
  value: number;
  color?: string;
  /** Drawn as a whisker across the bar's end. */
  interval?: [low: number, high: number];
  /** A point of a dashed curve laid over the bars. */
  expected?: number;
}

export interface BarOptions {
  /** The labels of the two axes. */
  category: string;
  value: string;
  format?: (value: number) => string;
}

/** Labels stand beside their bars while they take no more than this share of the width, and else above them. */
const LABEL_SHARE = 0.47;
const BAR_HEIGHT = 17;
const ROW_HEIGHT = 24;
const LABEL_HEIGHT = 18;

/** Horizontal bars, so that long labels stay level and readable on a phone. */
export function bars(data: Bar[], { category, value, format = formatShort }: BarOptions): Drawing {
  const rows = data.map((bar, row) => ({
    ...bar,
    row,
    low: bar.interval?.[0],
    high: bar.interval?.[1],
    end: Math.max(bar.value, bar.interval?.[1] ?? 0),
  }));
  const withCurve = rows.filter((row) => row.expected !== undefined);
  const withWhisker = rows.filter((row) => row.interval);
  const halo = { textAnchor: "start", stroke: SURFACE, y: "row" } as const;

  return (width, fontFamily) => {
    const labels = data.map((bar) => shorten(bar.label, width - 8, fontFamily));
    const marginFor = (texts: string[]): number =>
      10 + Math.ceil(Math.max(...texts.map((one) => textWidth(one, fontFamily))));
    const beside = marginFor(labels) - 10 <= width * LABEL_SHARE;
    const labelHeight = beside ? 0 : LABEL_HEIGHT;
    const rowHeight = ROW_HEIGHT + labelHeight;
    const marginLeft = beside ? marginFor(labels) : 4;
    const marginRight = marginFor(data.map((bar) => format(bar.value)));
    const ticks = Math.max(3, Math.floor((width - marginLeft - marginRight) / 70));
    const inset = (rowHeight - BAR_HEIGHT) / 2;
    return plot({
      width,
      height: 70 + labelHeight / 2 + rowHeight * data.length,
      marginTop: 26 + labelHeight / 2,
      marginLeft,
      marginRight,
      x: countAxis(value, Math.max(...rows.map((row) => row.end)), ticks),
      y: {
        type: "band",
        label: category,
        padding: 0,
        tickFormat: (row: number) => (beside ? labels[row] : ""),
      },
      color: { type: "identity" },
      marks: [
        barX(rows, {
          x: "value",
          y: "row",
          fill: (bar: Bar) => bar.color ?? SERIES[0],
          // Paler bars let the lines over them show.
          fillOpacity: withCurve.length + withWhisker.length > 0 ? 0.6 : 1,
          title: (bar: Bar) => `${bar.label}: ${format(bar.value)}`,
          insetTop: inset,
          insetBottom: inset,
          rx2: 2,
        }),
        ruleX([0], { strokeOpacity: 0.4 }),
        ruleY(withWhisker, { y: "row", x1: "low", x2: "high", marker: "tick", stroke: INK }),
        line(withCurve, {
          x: "expected",
          y: "row",
          curve: "monotone-y",
          ...GUIDE,
          strokeOpacity: beside ? 1 : 0.45,
        }),
        text(rows, { ...halo, x: "end", dx: 6, text: (bar: Bar) => format(bar.value), fill: "currentColor" }),
        text(beside ? [] : rows, {
          ...halo,
          x: 0,
          dx: 4,
          dy: -labelHeight,
          text: ({ row }) => labels[row],
          fill: INK,
        }),
      ],
    });
  };
}
