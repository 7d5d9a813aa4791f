import { findSources, readBlocks, readLines, type Source, type SourceSummary } from "@foreword/corpus";
import {
  collectLines,
  type Evaluation,
  evaluateModel,
  type Metric,
  PROTOCOLS,
  type Protocol,
  type Scores,
  type TestFile,
  thinOut,
} from "@foreword/evaluation";
import { readModel } from "@foreword/model-format";
import type { Config } from "@foreword/trainer";
import { type Command, Option } from "commander";
import { type CommonFlags, INPUTS_HELP, jsonFlag, modelFlag, positiveInteger, quietFlag } from "../flags.ts";
import { formatBytes, formatCount, formatTable, plural } from "../format.ts";
import { openModel } from "../model-file.ts";
import { print, printJson } from "../print.ts";
import { Reporter } from "../progress.ts";
import { addTrainingFlags, trainingOptions } from "../training-flags.ts";

interface EvalFlags extends CommonFlags {
  protocol: Protocol;
  maxLines?: number;
  adapt: boolean;
  neural: boolean;
  keystrokes: boolean;
}

const LABELS: Record<Metric, string> = {
  score: "score",
  top1: "top-1 %",
  top3: "top-3 %",
  top5: "top-5 %",
  mrr: "mean reciprocal rank %",
  keystrokeSavings: "keystrokes saved %",
  wordKeystrokeSavings: "  in words alone %",
  perplexity: "perplexity",
  perplexityWithoutOov: "  of known tokens",
  oovRate: "out of vocabulary %",
};
/** More files than fit across a terminal go into further tables. */
const COLUMNS = 5;
const MANY_LINES = 50_000;

const EXAMPLES = `
Examples:
  foreword eval letters.txt
  foreword eval corpus/ --holdout 2% -m model.fwd    (the lines that train --holdout 2% kept out)
  foreword eval blogs.txt tweets.txt --protocol course`;

export function define(command: Command): void {
  command
    .argument("<files...>", INPUTS_HELP)
    .addOption(modelFlag())
    .addOption(
      new Option("--protocol <name>", "ask for every word, or follow the course's benchmark")
        .choices(PROTOCOLS)
        .default("words"),
    )
    .option("--holdout <share>", "score only the lines that training with this --holdout kept out")
    .option("--max-lines <n>", "score at most this many lines, evenly spaced", positiveInteger)
    .option("--no-adapt", "do not learn from the earlier words of a line")
    .option("--no-neural", "leave out the model's network")
    .option("--no-keystrokes", "skip the typing simulation, which takes most of the time")
    .addOption(jsonFlag())
    .addOption(quietFlag());
  addTrainingFlags(command, ["Input"]).addHelpText("after", EXAMPLES).action(run);
}

async function run(inputs: string[], flags: EvalFlags, command: Command): Promise<void> {
  const { protocol, adapt, neural, keystrokes, maxLines = Infinity } = flags;
  const reporter = new Reporter(flags);
  const options = trainingOptions(command, reporter);
  const evaluation = await openModel(flags.model, async (bytes) => {
    const { settings } = readModel(bytes).info;
    const found = await findSources(inputs, { locale: settings.locale || undefined, ...options });
    reporter.onSources(found);
    const files = await readTestFiles(found.sources, options, maxLines);
    const lines = files.reduce((sum, file) => sum + file.lines.length, 0);
    if (lines > MANY_LINES)
      reporter.note(`Scoring ${plural(lines, "line")}; --max-lines 10000 would be quicker.`);
    const onProgress = (done: number, total: number): void =>
      reporter.onProgress({ stage: "Scoring", done, total });
    return evaluateModel(bytes, files, { protocol, adapt, neural, keystrokes, onProgress });
  });
  if (flags.json) printJson(evaluation);
  else print(report(evaluation));
}

async function readTestFiles(sources: Source[], options: Config, maxLines: number): Promise<TestFile[]> {
  if (!options.holdout && !options.joinLines) {
    return collectLines(
      sources.map((source) => ({ name: source.name, batches: readLines(source, options) })),
      maxLines,
    );
  }
  // Lines are joined and split exactly as in training. Only those that it would set aside are wanted.
  const summaries: SourceSummary[] = [];
  for await (const _ of readBlocks(sources, { ...options, holdout: options.holdout || 1 }, summaries));
  return thinOut(
    summaries.map(({ name, heldOut }) => ({ name, lines: heldOut })),
    maxLines,
  );
}

function report(evaluation: Evaluation): string {
  const { model, files, protocol, withoutNetwork, adapt } = evaluation;
  const contents = `${plural(model.ngrams, "n-gram")}${withoutNetwork ? " and a network" : ""}`;
  const overall = protocol === "course" && files.length > 1 ? "mean of files" : "overall";
  const columns = [
    { ...evaluation, name: overall },
    ...(withoutNetwork ? [{ ...withoutNetwork, name: "without network" }] : []),
    ...(files.length > 1 ? files : []),
  ];
  const tables: string[] = [];
  for (let first = 0; first < columns.length; first += COLUMNS)
    tables.push(table(columns.slice(first, first + COLUMNS)));
  const notes = [
    evaluation.intervals.score
      ? "± is half of a 95% interval over lines."
      : "Too few lines for confidence intervals.",
    protocol === "words" &&
      evaluation.perplexity === null &&
      `A ${model.method} model has scores, so no perplexity.`,
  ];
  return [
    `Model: ${formatBytes(model.bytes)}, ${model.method}, order ${model.order}, ${contents}${adapt ? "" : ", not adapting"}`,
    ...tables,
    notes.filter(Boolean).join(" "),
  ].join("\n\n");
}

function table(columns: (Scores & { name: string })[]): string {
  const row = (label: string, cell: (scores: Scores) => string): string[] => [label, ...columns.map(cell)];
  const metrics = (Object.keys(LABELS) as Metric[]).filter((metric) =>
    columns.some((scores) => scores[metric] !== null),
  );
  return formatTable([
    ["", ...columns.map(({ name }) => name)],
    row("lines", ({ lines }) => formatCount(lines)),
    row("predictions", ({ trials }) => formatCount(trials)),
    ...metrics.map((metric) => row(LABELS[metric], (scores) => withMargin(scores, metric))),
    row("ms each, mean", ({ latency }) => latency.meanMs.toFixed(3)),
    row("  95th percentile", ({ latency }) => latency.p95Ms.toFixed(3)),
  ]);
}

function withMargin(scores: Scores, metric: Metric): string {
  const digits = metric.startsWith("perplexity") ? 1 : 2;
  const interval = scores.intervals[metric];
  const margin = interval ? ` ±${((interval[1] - interval[0]) / 2).toFixed(digits)}` : "";
  return (scores[metric]?.toFixed(digits) ?? "-") + margin;
}
