import type { Report, Summary } from "@foreword/corpus";
import { rectY, ruleX, ruleY } from "@observablehq/plot";
import { bars } from "../parts/bars.ts";
import type { Figure } from "../parts/figure.ts";
import { formatNumber, formatPercent, percentOf, plural } from "../parts/format.ts";
import { GUIDE, SERIES } from "../parts/palette.ts";
import { countAxis, plot } from "../parts/plot.ts";
import type { Cell, Table } from "../parts/table.ts";

const MOST_BARS = 15;

type Column = [heading: string, cell: (summary: Summary) => Cell];

/** A row for each file, under one for the total when there are several. */
export function fileTable({ files, total }: Report, columns: Column[]): Table {
  const summaries = files.length > 1 ? [total, ...files] : files;
  return {
    columns: ["File", ...columns.map(([heading]) => heading)],
    rows: summaries.map((summary) => [summary.name, ...columns.map(([, cell]) => cell(summary))]),
  };
}

export function sizesFigure(report: Report): Figure {
  const { total, files } = report;
  const partial = total.selectedLines < total.lines;
  const selected: Column[] = partial ? [["Lines used", (file) => file.selectedLines]] : [];
  const subject = partial
    ? `The ${formatNumber(total.selectedLines)} used of ${plural(total.lines, "line")}`
    : `${plural(total.lines, "line")} in ${plural(files.length, "file")}`;
  return {
    title: "Size of each file",
    sentence:
      `${subject} ${total.selectedLines === 1 ? "holds" : "hold"} ${plural(total.words, "word")}, ` +
      `and the longest line has ${plural(total.longestLine, "character")}.`,
    table: fileTable(report, [
      ["Bytes", (file) => file.bytes],
      ["Lines", (file) => file.lines],
      ...selected,
      ["Sentences", (file) => file.sentences],
      ["Words", (file) => file.words],
      ["Split at spaces", (file) => file.spaceSeparatedWords],
      ["Characters", (file) => file.characters],
      ["Distinct words", (file) => file.distinctWords],
      ["Characters per word", (file) => file.charactersPerWord],
      ["Longest line", (file) => file.longestLine],
    ]),
    note:
      "Words are those that cleaning kept: no punctuation, numbers or links. “Split at spaces” counts the raw text." +
      (partial ? " Lines that are blank, or that the options leave out, are not used." : ""),
    wide: true,
  };
}

/** Whether the chart of the files and the table of their lines are small enough to share a row. */
const fitsBeside = ({ files }: Report): boolean =>
  files.length > 1 && files.length < 10 && files.every(({ name }) => name.length <= 20);

export function sharesFigure(report: Report): Figure {
  const { files, total } = report;
  const largest = files.toSorted((a, b) => b.words - a.words);
  return {
    title: "Words in each file",
    sentence: `${largest[0].name} is the largest, with ${formatPercent(percentOf(largest[0].words, total.words))} of the words.`,
    table: {
      columns: ["File", "Words", "Share (%)"],
      rows: largest.map(({ name, words }) => [name, words, percentOf(words, total.words)]),
    },
    draw: bars(
      largest.slice(0, MOST_BARS).map(({ name, words }) => ({ label: name, value: words })),
      { category: "File", value: "Words" },
    ),
    wide: !fitsBeside(report),
    note:
      files.length > MOST_BARS
        ? `The ${MOST_BARS} largest of ${files.length} files; the table has all.`
        : undefined,
  };
}

export function quartilesFigure(report: Report): Figure {
  const { q1, q3 } = report.total.wordsPerLine;
  const range = q1 === q3 ? plural(q1, "word") : `from ${formatNumber(q1)} to ${plural(q3, "word")}`;
  return {
    title: "Words per line",
    sentence: `The middle half of the lines have ${range}.`,
    table: fileTable(report, [
      ["Min.", (file) => file.wordsPerLine.min],
      ["1st quartile", (file) => file.wordsPerLine.q1],
      ["Median", (file) => file.wordsPerLine.median],
      ["Mean", (file) => file.wordsPerLine.mean],
      ["3rd quartile", (file) => file.wordsPerLine.q3],
      ["Max.", (file) => file.wordsPerLine.max],
    ]),
    wide: !fitsBeside(report),
  };
}

export function lineLengthFigure({ wordsPerLine, selectedLines }: Summary): Figure {
  const { binWidth: step, median, max } = wordsPerLine;
  // The last bin gathers the long tail. It is drawn no wider than the others.
  const histogram = wordsPerLine.histogram.map((count, bin, { length }) => ({
    from: bin * step,
    to: bin === length - 1 ? max : (bin + 1) * step - 1,
    count,
  }));
  const tail = histogram.find(({ from, to }) => to - from + 1 > step);
  return {
    title: "Length of lines",
    sentence:
      selectedLines === 0
        ? "There are no lines to measure."
        : `The median line has ${plural(median, "word")}, and the longest has ${formatNumber(max)}.`,
    table: {
      columns: ["From (words)", "To (words)", "Lines"],
      rows: histogram.map(({ from, to, count }) => [from, to, count]),
    },
    legend: [{ label: "Median" }],
    draw: (width) => {
      const end = Math.max(4, histogram.length * step);
      return plot({
        width,
        x: { ...countAxis("Words in the line", end, width / 70), domain: [-0.5, end - 0.5], grid: false },
        y: countAxis("Lines", Math.max(...histogram.map(({ count }) => count))),
        marks: [
          rectY(histogram, {
            x1: ({ from }) => from - 0.5,
            x2: ({ from }) => from + step - 0.5,
            y: "count",
            fill: SERIES[0],
            insetRight: 1,
            title: ({ from, to, count }) => `${from} to ${to} words: ${plural(count, "line")}`,
          }),
          ruleY([0], { strokeOpacity: 0.4 }),
          ruleX([median], { ...GUIDE }),
        ],
      });
    },
    note: tail && `The last bar gathers every line of ${plural(tail.from, "word")} or more.`,
  };
}
