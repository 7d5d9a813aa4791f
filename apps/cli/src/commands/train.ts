import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { SourceSummary } from "@foreword/corpus";
import type { Evaluation } from "@foreword/evaluation";
import type { ModelInfo } from "@foreword/model-format";
import { train } from "@foreword/trainer";
import type { Command } from "commander";
import { UsageError } from "../errors.ts";
import { type CommonFlags, INPUTS_HELP, jsonFlag, quietFlag } from "../flags.ts";
import { formatBytes, formatCount, formatTable, plural } from "../format.ts";
import { checkOutput, writeOutput } from "../output.ts";
import { print, printJson } from "../print.ts";
import { Reporter } from "../progress.ts";
import { addConfigFlag, addTrainingFlags, trainingOptions } from "../training-flags.ts";

interface TrainFlags extends CommonFlags {
  output: string;
  saveHoldout?: string;
}

/** Enough for about half a point either way, in a second or two. */
const SCORED_LINES = 1000;

const EXAMPLES = `
Examples:
  foreword train notes/ -o notes.fwd
  foreword train Coursera-SwiftKey.zip --locale de_DE --holdout 2% -o de.fwd`;

export function define(command: Command): void {
  command
    .argument("<inputs...>", INPUTS_HELP)
    .requiredOption("-o, --output <file>", "the model file to write")
    .option("--save-holdout <folder>", "write the held-out lines there, one file for each source")
    .addOption(jsonFlag())
    .addOption(quietFlag());
  addTrainingFlags(addConfigFlag(command), [
    "Input",
    "Selection",
    "Cleaning",
    "Vocabulary",
    "Model",
    "Network",
    "Resources",
  ]);
  command.addHelpText("after", EXAMPLES).action(run);
}

async function run(inputs: string[], flags: TrainFlags, command: Command): Promise<void> {
  const { output, saveHoldout } = flags;
  const reporter = new Reporter(flags);
  const options = trainingOptions(command, reporter);
  if (output === "-") throw new UsageError("A model is not written to standard output. Name a file with -o.");
  if (saveHoldout && !options.holdout)
    throw new UsageError("--save-holdout needs --holdout, such as --holdout 2%.");
  checkOutput(output);

  const { bytes, info, sources, skipped } = await train(inputs, {
    ...options,
    onProgress: reporter.onProgress,
    onSources(found) {
      const paths = found.sources.map(({ path }) => path);
      checkOutput(output, paths);
      if (saveHoldout) {
        mkdirSync(saveHoldout, { recursive: true });
        for (const { name } of found.sources) checkOutput(heldOutPath(saveHoldout, name), paths);
      }
      reporter.onSources(found);
    },
  });
  if (saveHoldout) {
    for (const { name, heldOut } of sources)
      await writeOutput(heldOutPath(saveHoldout, name), linesOf(heldOut));
  }
  await writeOutput(output, bytes);
  const seconds = performance.now() / 1000;

  const heldOut = options.holdout ? await scoreHeldOut(bytes, sources, reporter) : undefined;
  if (flags.json) {
    const files = sources.map(({ heldOut, ...summary }) => ({ ...summary, heldOutLines: heldOut.length }));
    printJson({ output, seconds, files, skipped, model: info, heldOut });
  } else {
    print(sourceTable(sources));
    print(`Wrote ${output} in ${seconds.toFixed(1)} s: ${describeModel(info)}.`);
    if (heldOut) print(describeScores(heldOut));
  }
}

function heldOutPath(folder: string, source: string): string {
  return join(folder, source.replaceAll("/", "%2F"));
}

function* linesOf(lines: string[]): Iterable<string> {
  for (let start = 0; start < lines.length; start += 1000)
    yield `${lines.slice(start, start + 1000).join("\n")}\n`;
}

async function scoreHeldOut(
  model: Uint8Array,
  sources: SourceSummary[],
  reporter: Reporter,
): Promise<Evaluation | undefined> {
  const { EvaluationError, evaluateModel, thinOut } = await import("@foreword/evaluation");
  const files = sources.map(({ name, heldOut }) => ({ name, lines: heldOut }));
  try {
    return await evaluateModel(model, thinOut(files, SCORED_LINES), {
      keystrokes: false,
      onProgress: (done, total) => reporter.onProgress({ stage: "Scoring held-out lines", done, total }),
    });
  } catch (error) {
    if (!(error instanceof EvaluationError)) throw error;
    reporter.note(`No held-out scores. ${error.message}`);
    return undefined;
  }
}

function sourceTable(sources: SourceSummary[]): string {
  const columns: [string, (source: SourceSummary) => number][] = [
    ["lines", ({ lines }) => lines],
    ["used", ({ selectedLines }) => selectedLines],
    ["held out", ({ heldOut }) => heldOut.length],
    ["duplicates", ({ duplicateLines }) => duplicateLines],
    ["control bytes", ({ controlBytes }) => controlBytes],
  ];
  const shown = columns.filter(([, figure]) => sources.some((source) => figure(source) > 0));
  return formatTable([
    ["file", ...shown.map(([heading]) => heading)],
    ...sources.map((source) => [source.name, ...shown.map(([, figure]) => formatCount(figure(source)))]),
  ]);
}

function describeModel({ bytes, words, levels, networkBytes }: ModelInfo): string {
  const ngrams = levels.reduce((sum, level) => sum + level.ngrams, 0);
  const network = networkBytes > 0 ? `, a network of ${formatBytes(networkBytes)}` : "";
  return `${formatBytes(bytes)}, ${plural(words, "word")}, ${plural(ngrams, "n-gram")}${network}`;
}

function describeScores({ lines, score, top1, top3, perplexity }: Evaluation): string {
  const scores = `score ${score.toFixed(1)}, top-1 ${top1.toFixed(1)}%, top-3 ${top3.toFixed(1)}%`;
  return `On ${plural(lines, "held-out line")}: ${scores}${perplexity ? `, perplexity ${perplexity.toFixed(0)}` : ""}.`;
}
