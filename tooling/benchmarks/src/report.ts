import { markdownTable } from "markdown-table";

export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
}

/** A figure that the project has set itself a limit for. The limits are for the English corpus on two cores. */
export interface Target {
  measure: string;
  /** Undefined when what it needs was skipped. */
  value: number | undefined;
  unit: string;
  limit: { atLeast: number } | { atMost: number };
}

export interface Findings {
  tables: Table[];
  targets: Target[];
  /** What was left out, and why. */
  skipped: string[];
  /** The unrounded measurements, for the JSON file. */
  figures: unknown;
}

const ABSENT = "–";

export function figure(value: number | null | undefined, unit = ""): string {
  if (value === undefined || value === null) return ABSENT;
  return value.toLocaleString("en", { maximumSignificantDigits: 3 }) + unit;
}

/** A percentage, to the two places that scores are compared at. */
export function points(value: number | null | undefined): string {
  return value?.toFixed(2) ?? ABSENT;
}

export function duration(seconds: number | undefined): string {
  if (seconds === undefined || seconds >= 1) return figure(seconds, " s");
  return seconds >= 1e-3 ? figure(seconds * 1e3, " ms") : figure(seconds * 1e6, " µs");
}

export function size(bytes: number | undefined): string {
  if (bytes === undefined || bytes >= 1e9) return figure(ratio(bytes, 1e9), " GB");
  return bytes >= 1e6 ? figure(bytes / 1e6, " MB") : figure(bytes / 1e3, " kB");
}

export function ratio(value: number | undefined, base: number | undefined): number | undefined {
  return value === undefined || base === undefined ? undefined : value / base;
}

export function targetTable(targets: Target[]): Table {
  const rows = targets.map(({ measure, value, unit, limit }) => {
    const [sign, bound] = "atLeast" in limit ? ["≥", limit.atLeast] : ["≤", limit.atMost];
    const shown = `${sign} ${bound}${unit}`;
    if (value === undefined) return [measure, ABSENT, shown, "not measured"];
    const met = "atLeast" in limit ? value >= bound : value <= bound;
    return [
      measure,
      (Number.isInteger(value) ? value : points(value)) + unit,
      shown,
      met ? "met" : "**missed**",
    ];
  });
  return { title: "Targets", columns: ["Measure", "Result", "Target", "Verdict"], rows };
}

export function toMarkdown({ tables, skipped }: Pick<Findings, "tables" | "skipped">): string {
  const parts = tables.map(({ title, columns, rows }) => {
    const table = markdownTable([columns, ...rows], { alignDelimiters: false });
    return `### ${title}\n\n${table}\n\n`;
  });
  return [...parts, ...skipped.map((reason) => `Skipped: ${reason}.\n\n`)].join("");
}
