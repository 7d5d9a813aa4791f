import { tokenize } from "@foreword/trainer";
import type { Command } from "commander";
import { type CommonFlags, INPUTS_HELP, quietFlag } from "../flags.ts";
import { checkOutput, writeOutput } from "../output.ts";
import { Reporter } from "../progress.ts";
import { addConfigFlag, addTrainingFlags, trainingOptions } from "../training-flags.ts";

export function define(command: Command): void {
  command
    .description("Print text as it would be counted, one sentence a line.")
    .argument("<inputs...>", INPUTS_HELP)
    .option("-o, --output <file>", "write to a file", "-")
    .addOption(quietFlag());
  addTrainingFlags(addConfigFlag(command), ["Input", "Selection", "Cleaning", "Vocabulary", "Resources"]);
  command.action(async (inputs: string[], flags: CommonFlags & { output: string }) => {
    const reporter = new Reporter(flags);
    checkOutput(flags.output);
    const pieces = tokenize(inputs, {
      ...trainingOptions(command, reporter),
      onProgress: reporter.onProgress,
      onSources(found) {
        checkOutput(
          flags.output,
          found.sources.map(({ path }) => path),
        );
        reporter.onSources(found);
      },
    });
    await writeOutput(flags.output, pieces);
  });
}
