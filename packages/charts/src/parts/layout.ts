import { type Child, element, uniqueId } from "./dom.ts";
import { type Figure, renderFigure } from "./figure.ts";

export function section(title: string, ...children: Child[]): HTMLElement {
  const id = uniqueId();
  return element(
    "section",
    { class: "chart-section", "aria-labelledby": id },
    element("h2", { id }, title),
    ...children,
  );
}

/** Figures side by side, as many as the width allows. */
export function grid(items: (Figure | HTMLElement)[]): HTMLElement {
  const nodes = items.map((item) => (item instanceof HTMLElement ? item : renderFigure(item)));
  return element("div", { class: "chart-grid" }, ...nodes);
}

/** Headline numbers. */
export function tiles(facts: [label: string, value: string][]): HTMLElement {
  const items = facts.map(([label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, value)),
  );
  return element("dl", { class: "chart-tiles" }, ...items);
}

export const remark = (text: string): HTMLElement => element("p", { class: "chart-remark" }, text);
