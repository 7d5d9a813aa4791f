import type { FoundSources, Progress } from "@foreword/corpus";
import { formatBytes, plural, printable } from "./format.ts";

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const PLAIN_LINE_MS = 10_000;
const MAX_LISTED_FILES = 20;
const CLEAR_LINE = "\r\x1b[K";

let barShowing = false;

/** Anything that writes to the terminal calls this first. */
export function clearProgress(): void {
  if (barShowing) process.stderr.write(CLEAR_LINE);
  barShowing = false;
}

/** Tells the user what is going on, on standard error: a bar on a terminal, and plain lines elsewhere. */
export class Reporter {
  readonly #quiet: boolean;
  readonly #terminal = process.stderr.isTTY && process.env.TERM !== "dumb";
  #stage = "";
  #shownAt = 0;

  constructor(flags: { quiet?: boolean }) {
    this.#quiet = flags.quiet ?? false;
  }

  readonly note = (message: string): void => {
    if (this.#quiet) return;
    clearProgress();
    process.stderr.write(`${printable(message)}\n`);
  };

  readonly onProgress = ({ stage, done, total, note }: Progress): void => {
    const now = performance.now();
    const isNewStage = stage !== this.#stage;
    if (this.#quiet || (!isNewStage && now - this.#shownAt < (this.#terminal ? REDRAW_MS : PLAIN_LINE_MS)))
      return;
    this.#stage = stage;
    this.#shownAt = now;
    const share = total ? Math.min(1, done / total) : undefined;
    const percent = share === undefined ? "" : `${Math.floor(100 * share)}%`;
    if (!this.#terminal) {
      this.note([stage, !isNewStage && percent, note].filter(Boolean).join(" "));
      return;
    }
    const bar = share === undefined ? "…" : "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const line = printable([stage, bar, percent, note].filter(Boolean).join(" "));
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    barShowing = true;
  };

  readonly onSources = ({ sources, skipped }: FoundSources): void => {
    const size = (bytes?: number): string => (bytes === undefined ? "" : ` (${formatBytes(bytes)})`);
    this.#list("Using", sources, ({ label, bytes }) => label + size(bytes));
    this.#list("Skipped", skipped, ({ name, reason }) => `${name}: ${reason}`);
  };

  #list<Item>(verb: string, items: Item[], describe: (item: Item) => string): void {
    for (const item of items.slice(0, MAX_LISTED_FILES)) this.note(`${verb} ${describe(item)}`);
    const rest = items.length - MAX_LISTED_FILES;
    if (rest > 0) this.note(`${verb} ${plural(rest, "more file")}`);
  }
}
