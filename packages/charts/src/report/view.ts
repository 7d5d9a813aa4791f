import type { Detail, FileReport, Report, ReportSettings } from "@foreword/corpus";
import { choice, dropDown } from "../parts/controls.ts";
import { element, swap } from "../parts/dom.ts";
import type { Figure } from "../parts/figure.ts";
import { formatBytes, formatShort, joinWithAnd, plural } from "../parts/format.ts";
import { grid, remark, section, tiles } from "../parts/layout.ts";
import { landmarksFigure, renderCoverage } from "./coverage.ts";
import { lineLengthFigure, quartilesFigure, sharesFigure, sizesFigure } from "./files.ts";
import { findingsByFileFigure, findingsFigure } from "./findings.ts";
import { renderLookup } from "./lookup.ts";
import { cloudFigure, topFigure } from "./ngrams.ts";
import { frequenciesFigure, survivalFigure } from "./rarity.ts";
import { scopesOf } from "./scopes.ts";
import { distinctiveFigure, overlapFigure } from "./sources.ts";
import { zipfFigure } from "./zipf.ts";

/** Past this many files, distinctive words are shown for one chosen file at a time. */
const MOST_SIDE_BY_SIDE = 5;

/** The reader's choices, which outlast a change of file. */
interface Choices {
  rows: number;
  stopWords: boolean;
  stopWordsInClouds: boolean;
}

/** The whole report below its main heading. It needs `charts.css`. */
export function renderReport(report: Report): HTMLElement {
  return element(
    "div",
    {},
    overview(report),
    scoped(report),
    ...sources(report),
    section("Look up a word", renderLookup(report)),
  );
}

function overview(report: Report): HTMLElement {
  const { total, files, settings, skipped } = report;
  const treatments = [
    "words are in lower case",
    ...(settings.contractionsExpanded ? ["contractions are expanded"] : []),
    ...(settings.stopWordsRemoved ? ["stop words are removed"] : []),
    ...(settings.stemmed ? ["each word is reduced to its stem"] : []),
  ];
  const skippedFigure: Figure = {
    title: "Skipped files",
    sentence: `The report leaves out ${plural(skipped.length, "file")}.`,
    table: { columns: ["File", "Reason"], rows: skipped.map(({ name, reason }) => [name, reason]) },
  };
  return section(
    "At a glance",
    tiles([
      ["Size", formatBytes(total.bytes)],
      ["Files", formatShort(files.length)],
      ["Lines", formatShort(total.lines)],
      ["Sentences", formatShort(total.sentences)],
      ["Words", formatShort(total.words)],
      ["Distinct words", formatShort(total.distinctWords)],
    ]),
    remark(`${joinWithAnd(["Counts are exact", ...treatments])}.`),
    grid([
      sizesFigure(report),
      ...(files.length > 1 ? [sharesFigure(report)] : []),
      quartilesFigure(report),
      findingsByFileFigure(report),
      ...(skipped.length > 0 ? [skippedFigure] : []),
    ]),
  );
}

/** The sections that show one file, or all together, under the list that chooses. */
function scoped(report: Report): HTMLElement {
  const scopes = scopesOf(report);
  const choices: Choices = { rows: 10, stopWords: true, stopWordsInClouds: false };
  const holder = element("div");
  const show = (index: number): void => swap(holder, ...sectionsOf(scopes[index], report.settings, choices));
  show(0);
  if (scopes.length === 1) return holder;
  const names = scopes.map(({ name, detail }) => (detail ? name : `${name} (summary only)`));
  return element(
    "div",
    {},
    element("div", { class: "chart-toolbar" }, dropDown("Show", names, show)),
    holder,
  );
}

function sectionsOf(scope: FileReport, settings: ReportSettings, choices: Choices): HTMLElement[] {
  const lines = section(
    "Lines and cleaning",
    grid([lineLengthFigure(scope), findingsFigure(scope, settings)]),
  );
  const { detail } = scope;
  if (!detail) {
    const reason =
      scope.words === 0
        ? "This file has no words to chart."
        : "This report had room for the word charts of its largest files only. To see this one’s, explore it alone or raise --report-size.";
    lines.append(remark(reason));
    return [lines];
  }
  return [
    lines,
    topSection(detail, choices),
    cloudSection(detail, choices),
    section(
      "A few words do most of the work",
      grid([zipfFigure(detail), renderCoverage(detail), landmarksFigure(detail)]),
    ),
    section(
      "Rare words and phrases",
      grid([
        ...detail.rarity.slice(0, 3).map((rarity, index) => frequenciesFigure(rarity, index + 1)),
        survivalFigure(detail.rarity),
      ]),
    ),
  ];
}

/** Figures under controls that redraw them. */
function controlled(
  title: string,
  figures: () => Figure[],
  controls: (redraw: () => void) => HTMLElement[],
): HTMLElement {
  const holder = element("div", {}, grid(figures()));
  const redraw = (): void => swap(holder, grid(figures()));
  return section(title, element("div", { class: "chart-controls" }, ...controls(redraw)), holder);
}

function stopWordChoice(detail: Detail, chosen: boolean, onChange: (kept: boolean) => void): HTMLElement[] {
  if (!detail.topWithoutStopWords) return [];
  const options: [string, boolean][] = [
    ["With", true],
    ["Without", false],
  ];
  return [choice("Stop words", options, chosen, onChange)];
}

const listsOf = (detail: Detail, stopWords: boolean): Detail["top"] =>
  stopWords ? detail.top : (detail.topWithoutStopWords ?? detail.top);

function topSection(detail: Detail, choices: Choices): HTMLElement {
  return controlled(
    "Common words and phrases",
    () =>
      listsOf(detail, choices.stopWords).map((ngrams, index) => ({
        ...topFigure(ngrams.slice(0, choices.rows), index + 1),
        wide: index === 0,
      })),
    (redraw) => [
      choice(
        "Top",
        [10, 15, 30].map((rows) => [`${rows}`, rows]),
        choices.rows,
        (rows) => {
          choices.rows = rows;
          redraw();
        },
      ),
      ...stopWordChoice(detail, choices.stopWords, (kept) => {
        choices.stopWords = kept;
        redraw();
      }),
    ],
  );
}

function cloudSection(detail: Detail, choices: Choices): HTMLElement {
  return controlled(
    "Word clouds",
    () =>
      listsOf(detail, choices.stopWordsInClouds)
        .slice(0, 2)
        .map((ngrams, index) => cloudFigure(ngrams, index + 1)),
    (redraw) =>
      stopWordChoice(detail, choices.stopWordsInClouds, (kept) => {
        choices.stopWordsInClouds = kept;
        redraw();
      }),
  );
}

function sources(report: Report): HTMLElement[] {
  const figures = report.files.flatMap(({ name, distinctive }) =>
    distinctive ? [{ name, figure: distinctiveFigure(name, distinctive) }] : [],
  );
  if (figures.length === 0) return [];
  const title = "What tells the files apart";
  const overlap = report.overlap ? [overlapFigure(report, report.overlap)] : [];
  if (figures.length <= MOST_SIDE_BY_SIDE) {
    return [section(title, grid([...figures.map(({ figure }) => figure), ...overlap]))];
  }
  let chosen = 0;
  const names = figures.map(({ name }) => name);
  return [
    controlled(
      title,
      () => [figures[chosen].figure, ...overlap],
      (redraw) => [
        dropDown("Typical words of", names, (index) => {
          chosen = index;
          redraw();
        }),
      ],
    ),
  ];
}
