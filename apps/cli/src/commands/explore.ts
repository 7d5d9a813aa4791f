import { describeCorpus, type Report } from "@foreword/corpus";
import { resolveConfig } from "@foreword/trainer";
import type { Command } from "commander";
import { type CommonFlags, INPUTS_HELP, jsonFlag, quietFlag } from "../flags.ts";
import { formatCount, formatTable } from "../format.ts";
import { checkOutput, writeOutput } from "../output.ts";
import { print } from "../print.ts";
import { Reporter } from "../progress.ts";
import { addConfigFlag, addTrainingFlags, trainingOptions } from "../training-flags.ts";

interface ExploreFlags extends CommonFlags {
  output?: string;
  reportSize?: string;
}

const DEFAULT_OUTPUT = "report.html";
const MAX_LISTED_FILES = 20;

const EXAMPLES = `
Examples:
  foreword explore notes/ -o notes.html
  foreword explore Coursera-SwiftKey.zip --expand-contractions --json`;

export function define(command: Command): void {
  command
    .description("Write an exploratory report on all of the text, as one page that opens offline.")
    .argument("<inputs...>", INPUTS_HELP)
    .option(
      "-o, --output <file>",
      `the page to write, or a .json file for its figures (default: ${DEFAULT_OUTPUT})`,
    )
    .option(
      "--report-size <size>",
      "room for the word look-up and each file's charts, or none for no limit (default: about 1MB)",
    )
    .addOption(jsonFlag())
    .addOption(quietFlag());
  addTrainingFlags(addConfigFlag(command), ["Input", "Selection", "Cleaning", "Report", "Resources"]);
  command.addHelpText("after", EXAMPLES).action(run);
}

async function run(inputs: string[], flags: ExploreFlags, command: Command): Promise<void> {
  const { json, output = json ? "-" : DEFAULT_OUTPUT } = flags;
  const reporter = new Reporter(flags);
  checkOutput(output);
  const report = await describeCorpus(inputs, {
    ...trainingOptions(command, reporter),
    reportSize: resolveConfig({ maxSize: flags.reportSize }, () => "--report-size").maxSize,
    onProgress: reporter.onProgress,
    onSources(found) {
      const paths = found.sources.map(({ path }) => path);
      checkOutput(output, paths);
      reporter.onSources(found);
    },
  });

  // Compact, since --report-size counts these bytes.
  const figures = JSON.stringify(report);
  if (/\.json$/i.test(output)) await writeOutput(output, figures);
  else if (!json || output !== "-")
    await writeOutput(output, (await import("@foreword/charts")).reportPage(report));
  if (json) print(figures);
  else if (output !== "-") print(`${summaryTable(report)}\nWrote ${output}.`);
}

function summaryTable({ files, total }: Report): string {
  const rows = files.length === 1 ? files : [...(files.length > MAX_LISTED_FILES ? [] : files), total];
  return formatTable([
    ["file", "bytes", "lines", "words", "distinct words"],
    ...rows.map((file) => [
      file.name,
      ...[file.bytes, file.lines, file.words, file.distinctWords].map(formatCount),
    ]),
  ]);
}
