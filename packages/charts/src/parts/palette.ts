/** The page gives each a light and a dark value, so a change of theme needs no redrawing. */
export const SERIES = ["series-1", "series-2", "series-3", "series-4", "muted"].map(
  (name) => `var(--${name})`,
);
export const INK = "var(--ink)";
export const SURFACE = "var(--surface)";
/** How a reference line is drawn, here and in the legend. */
export const GUIDE = { stroke: INK, strokeWidth: 1.5, strokeDasharray: "4 3" };
