import {
  COMPARE_DEFAULTS,
  type Comparison,
  type ComparisonRow,
  compare,
  GROUPS,
  type Group,
} from "@foreword/comparison";
import { type Command, InvalidArgumentError } from "commander";
import { type CommonFlags, commaList, INPUTS_HELP, jsonFlag, positiveInteger, quietFlag } from "../flags.ts";
import { formatBytes, formatTable, plural } from "../format.ts";
import { print, printJson } from "../print.ts";
import { Reporter } from "../progress.ts";
import { addConfigFlag, addTrainingFlags, trainingOptions } from "../training-flags.ts";

interface CompareFlags extends CommonFlags {
  groups?: Group[];
  maxLines: number;
  adapt: boolean;
}

const EXAMPLES = `
Training options set the baseline, and each variant changes one of them. --holdout is ${100 * COMPARE_DEFAULTS.holdout}% unless given.

Examples:
  foreword compare notes/
  foreword compare data/ --sample 10% --groups methods,orders`;

export function define(command: Command): void {
  command
    .argument("<inputs...>", INPUTS_HELP)
    .option("--groups <list>", `what to vary: any of ${GROUPS.join(", ")} (default: all)`, groupList)
    .option(
      "--max-lines <n>",
      "score at most this many held-out lines",
      positiveInteger,
      COMPARE_DEFAULTS.maxLines,
    )
    .option("--no-adapt", "do not learn from the earlier words of a line")
    .addOption(jsonFlag())
    .addOption(quietFlag());
  addTrainingFlags(addConfigFlag(command), [
    "Input",
    "Selection",
    "Cleaning",
    "Vocabulary",
    "Model",
    "Resources",
  ]);
  command.addHelpText("after", EXAMPLES).action(async (inputs: string[], flags: CompareFlags) => {
    const { groups, maxLines, adapt } = flags;
    const reporter = new Reporter(flags);
    const comparison = await compare(inputs, {
      training: { ...trainingOptions(command, reporter), onSources: reporter.onSources },
      groups,
      maxLines,
      adapt,
      onModel: (label, done, total) => reporter.onProgress({ stage: `Trying ${label}`, done, total }),
    });
    if (flags.json) printJson(comparison);
    else print(report(comparison));
  });
}

function groupList(text: string): Group[] {
  return commaList(text).map((name) => {
    const group = GROUPS.find((known) => known === name);
    if (group) return group;
    throw new InvalidArgumentError(`Choose among ${GROUPS.join(", ")}.`);
  });
}

function report({ rows, lines, trials, skipped }: Comparison): string {
  // With each source against the others, the scores on each are the point.
  const fewFiles = rows[0].files.length > 1 && rows[0].files.length <= 4;
  const files = fewFiles && rows.some(({ group }) => group === "sources") ? rows[0].files : [];
  const headings = [
    "",
    "",
    "score",
    "change",
    "top-1",
    "top-3",
    "keys saved",
    "perplexity",
    "size",
    "training",
  ];
  const table = formatTable(
    [
      [...headings, ...files.map(({ name }) => name)],
      ...rows.map((row, index) => [
        row.group === rows[index - 1]?.group ? "" : row.group,
        row.label,
        row.score.toFixed(2),
        change(row),
        ...[row.top1, row.top3, row.keystrokeSavings, row.perplexity].map(
          (value) => value?.toFixed(1) ?? "-",
        ),
        formatBytes(row.model.bytes),
        `${row.trainSeconds.toFixed(1)} s`,
        ...files.map((_, file) => row.files[file].score.toFixed(2)),
      ]),
    ],
    2,
  );
  return [
    table,
    "",
    ...skipped.map(({ label, reason }) => `Left out ${label}: ${reason}`),
    `Scored on ${plural(trials, "word")} in ${plural(lines, "held-out line")}. ± is half of a 95% interval, paired by line.`,
    "Perplexities compare only between models with the same cleaning and vocabulary.",
  ].join("\n");
}

function change({ baseline, difference: { score, interval } }: ComparisonRow): string {
  if (baseline) return "baseline";
  return `${score < 0 ? "" : "+"}${score.toFixed(2)}${interval ? ` ±${(interval[1] - score).toFixed(2)}` : ""}`;
}
