import type { CountGroup, Report } from "@foreword/corpus";
import { normalizeWord } from "@foreword/text";
import { labelled } from "../parts/controls.ts";
import { element } from "../parts/dom.ts";
import { type Figure, renderFigure } from "../parts/figure.ts";
import { formatNumber, quote, times } from "../parts/format.ts";
import type { Cell } from "../parts/table.ts";
import { hasDetail, scopesOf } from "./scopes.ts";

type WordIndex = Map<string, { rank: number; count: number }>;

const indexes = new WeakMap<CountGroup[], WordIndex>();

/** Words with one count share a rank: one more than the number of more frequent words. */
function indexOf(groups: CountGroup[]): WordIndex {
  const known = indexes.get(groups);
  if (known) return known;
  const index: WordIndex = new Map();
  for (const [count, words] of groups) {
    const entry = { rank: index.size + 1, count };
    for (const word of words.split(" ")) index.set(word, entry);
  }
  indexes.set(groups, index);
  return index;
}

function verdict({ total, settings }: Report, word: string): string {
  const index = indexOf(total.detail.lookup);
  const entry = index.get(word);
  if (entry) {
    return `${quote(word)} is at rank ${formatNumber(entry.rank)} of ${formatNumber(total.distinctWords)}, seen ${times(entry.count)}.`;
  }
  const hint = settings.stemmed ? " This report lists stems: try the word without its ending." : "";
  if (index.size === total.distinctWords)
    return `${quote(word)} is not among the words that cleaning kept.${hint}`;
  const [lowest] = total.detail.lookup[total.detail.lookup.length - 1];
  return (
    `${quote(word)} is not among the ${formatNumber(index.size)} most frequent words, which are all that this ` +
    `report lists: it is seen at most ${times(lowest)}, or cleaning removed it.${hint}`
  );
}

export function lookupFigure(report: Report, typed: string): Figure {
  const word = normalizeWord(typed.trim());
  const rowOf = ({ name, words, distinctWords, detail }: Report["total"]): Cell[] => {
    const index = indexOf(detail.lookup);
    const entry = index.get(word);
    if (entry) return [name, entry.rank, entry.count, Number(((1e6 * entry.count) / words).toPrecision(3))];
    if (index.size === distinctWords) return [name, null, 0, 0];
    return [name, `not in the top ${formatNumber(index.size)}`, null, null];
  };
  const single = word !== "" && !/\s/.test(word);
  return {
    title: "Rank and count of a word",
    sentence: single ? verdict(report, word) : "Type one word to see its rank and count.",
    table: {
      columns: ["File", "Rank", "Count", "Per million"],
      rows: single ? scopesOf(report).filter(hasDetail).map(rowOf) : [],
    },
  };
}

export function renderLookup(report: Report): HTMLElement {
  const { top, topWithoutStopWords } = report.total.detail;
  const input = element("input", {
    type: "search",
    autocomplete: "off",
    autocapitalize: "none",
    maxlength: "100",
  });
  input.spellcheck = false;
  input.value = (topWithoutStopWords?.[0][0] ?? top[0][0]).text;
  const holder = element("div");
  const status = element("p", { class: "chart-unseen", role: "status" });
  const show = (): string => {
    const figure = lookupFigure(report, input.value);
    holder.replaceChildren(renderFigure(figure));
    return figure.sentence;
  };
  let pause: ReturnType<typeof setTimeout> | undefined;
  input.addEventListener("input", () => {
    const sentence = show();
    // A screen reader hears the answer once, when the typing pauses.
    clearTimeout(pause);
    pause = setTimeout(() => status.replaceChildren(sentence), 600);
  });
  show();
  return element("div", { class: "chart-panel" }, labelled("Word to look up", input), holder, status);
}
