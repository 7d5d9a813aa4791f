import Papa from "papaparse";
import { element } from "./dom.ts";
import { formatDecimal, formatNumber } from "./format.ts";

/** Null is a figure that was not measured. */
export type Cell = string | number | null;

export interface Table {
  columns: string[];
  rows: Cell[][];
}

// Spreadsheets run a cell that starts like this, some also after blanks or in full-width form.
const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;

export function toCsv({ columns, rows }: Table): string {
  const rounded = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? Number(cell.toPrecision(12)) : cell)),
  );
  return `${Papa.unparse([columns, ...rounded], { escapeFormulae: FORMULA })}\r\n`;
}

/** The table in a frame that the keyboard can scroll. Its first column heads the rows. */
export function renderTable({ columns, rows }: Table, label: string): HTMLElement {
  const alignments = columns.map((_, column) =>
    rows.some((row) => typeof row[column] === "string") ? "chart-text" : "chart-number",
  );
  const formats = columns.map((_, column) =>
    rows.some((row) => Number(row[column]) % 1 > 0) ? formatDecimal : formatNumber,
  );
  const head = columns.map((name, column) =>
    element("th", { scope: "col", class: alignments[column] }, name),
  );
  const body = rows.map((row) =>
    element(
      "tr",
      {},
      ...row.map((cell, column) => {
        const text = typeof cell === "number" ? formats[column](cell) : element("span", {}, cell ?? "–");
        return column === 0
          ? element("th", { scope: "row", class: alignments[column] }, text)
          : element("td", { class: alignments[column] }, text);
      }),
    ),
  );
  return element(
    "div",
    { class: "chart-table", role: "group", "aria-label": `Table: ${label}`, tabindex: "0" },
    element("table", {}, element("thead", {}, element("tr", {}, ...head)), element("tbody", {}, ...body)),
  );
}

export function csvButton(table: Table, label: string): HTMLElement {
  const button = element(
    "button",
    { type: "button", class: "chart-csv", "aria-label": `Download CSV: ${label}` },
    "Download CSV",
  );
  button.addEventListener("click", () => {
    // Without the byte order mark Excel misreads every accent.
    const href = URL.createObjectURL(new Blob(["\ufeff", toCsv(table)], { type: "text/csv" }));
    const name = label.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
    element("a", { href, download: `${name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  return button;
}
