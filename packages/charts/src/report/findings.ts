import type { Findings, Report, ReportSettings, Summary } from "@foreword/corpus";
import { bars } from "../parts/bars.ts";
import type { Figure } from "../parts/figure.ts";
import { joinWithAnd, plural } from "../parts/format.ts";
import { SERIES } from "../parts/palette.ts";
import { fileTable } from "./files.ts";

const FINDINGS: [kind: keyof Findings, heading: string, noun: string][] = [
  ["controlBytes", "Control bytes", "control byte"],
  ["duplicateLines", "Duplicate lines", "duplicate line"],
  ["profanity", "Profanity", "profane word"],
  ["numbers", "Numbers", "number"],
  ["foreignScript", "Foreign script", "foreign-script word"],
  ["outOfDictionary", "Not in dictionary", "out-of-dictionary word"],
];

function listed({ cleaning }: Summary, kinds = FINDINGS): string {
  const found = kinds.flatMap(([kind, , noun]) => (cleaning[kind] ? [plural(cleaning[kind], noun)] : []));
  return found.length > 0 ? joinWithAnd(found) : "nothing";
}

export function findingsByFileFigure(report: Report): Figure {
  const { script, dictionary } = report.settings;
  return {
    title: "What cleaning found",
    sentence: `Cleaning found ${listed(report.total)}.`,
    table: fileTable(
      report,
      FINDINGS.map(([kind, heading]) => [heading, (file) => file.cleaning[kind]]),
    ),
    note: [
      script && `Foreign means any script but ${script}.`,
      dictionary && `The dictionary is ${dictionary}.`,
      report.files.length > 1 && "The total of duplicates includes lines repeated between files.",
      Object.values(report.total.cleaning).includes(null) && "A dash means not checked.",
    ]
      .filter(Boolean)
      .join(" "),
    wide: true,
  };
}

export function findingsFigure(summary: Summary, { removed }: ReportSettings): Figure {
  const leftOut = FINDINGS.filter(([kind]) => removed.includes(kind));
  const rows = FINDINGS.flatMap(([kind, label]) => {
    const value = summary.cleaning[kind];
    return value === null ? [] : [{ label, value, kept: !removed.includes(kind) }];
  });
  return {
    title: "Left out and kept",
    sentence: `Cleaning left out ${listed(summary, leftOut)}.`,
    table: {
      columns: ["Finding", "Occurrences", "In the other figures"],
      rows: rows.map(({ label, value, kept }) => [label, value, kept ? "kept" : "left out"]),
    },
    legend: [
      { label: "Left out", color: SERIES[1] },
      { label: "Kept", color: SERIES[0] },
    ],
    draw: bars(
      rows.map((row) => ({ ...row, color: SERIES[row.kept ? 0 : 1] })),
      { category: "Finding", value: "Occurrences" },
    ),
  };
}
