import { element, uniqueId } from "./dom.ts";
import { plural } from "./format.ts";
import { csvButton, renderTable, type Table } from "./table.ts";

/** Draws at an exact width in pixels, so that text keeps its size on any screen. */
export type Drawing = (width: number, fontFamily: string) => Element;

export interface Figure {
  title: string;
  /** What the figure shows, computed from its data. */
  sentence: string;
  table: Table;
  /** Without a drawing the table itself is shown. With no rows, the sentence stands alone. */
  draw?: Drawing;
  legend?: LegendEntry[];
  /** How to read it, or how it was measured. */
  note?: string;
  /** Takes a whole row where figures stand side by side. */
  wide?: boolean;
}

export interface LegendEntry {
  label: string;
  /** Without a colour the entry stands for the reference line. */
  color?: string;
}

/** A longer table scrolls, so its length is stated. */
const ROWS_IN_VIEW = 10;

export function renderFigure(figure: Figure): HTMLElement {
  const { title, sentence, table, draw, legend, note } = figure;
  const id = uniqueId();
  const node = element(
    "figure",
    { class: figure.wide ? "chart chart-wide" : "chart", "aria-labelledby": id },
    element("figcaption", {}, element("h3", { id }, title), element("p", {}, sentence)),
  );
  if (table.rows.length === 0) return node;

  if (draw && legend) node.append(renderLegend(legend));
  node.append(draw ? renderDrawing(draw, `Chart: ${title}`) : renderTable(table, title));
  if (note) node.append(element("p", { class: "chart-note" }, note));
  const footer = element("div", { class: "chart-footer" }, csvButton(table, title));
  if (draw)
    footer.prepend(element("details", {}, element("summary", {}, "Table"), renderTable(table, title)));
  else if (table.rows.length > ROWS_IN_VIEW)
    footer.prepend(element("p", {}, plural(table.rows.length, "row")));
  node.append(footer);
  return node;
}

function renderLegend(entries: LegendEntry[]): HTMLElement {
  const items = entries.map(({ label, color }) => {
    const swatch = element("span", { class: color ? "chart-swatch" : "chart-dash" });
    if (color) swatch.style.color = color;
    return element("li", {}, swatch, label);
  });
  return element("ul", { class: "chart-legend" }, ...items);
}

const redraws = new WeakMap<Element, () => void>();
let observer: ResizeObserver | undefined;

/** Draws before the first paint, and again whenever the width changes. */
function renderDrawing(draw: Drawing, label: string): HTMLElement {
  const frame = element("div", { class: "chart-drawing", role: "img", "aria-label": label });
  // The ruler has no height, so a drawing cannot resize the element that triggers it.
  const ruler = element("div", { class: "chart-ruler" });
  frame.append(ruler);
  redraws.set(ruler, () => {
    if (frame.clientWidth === 0) return;
    frame.children[1]?.remove();
    frame.append(draw(frame.clientWidth, getComputedStyle(frame).fontFamily));
  });
  observer ??= new ResizeObserver((entries, self) => {
    for (const { target } of entries) {
      if (target.isConnected) redraws.get(target)?.();
      else self.unobserve(target);
    }
  });
  observer.observe(ruler);
  return frame;
}
