import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { exportArpa, IMPORT_BITS, type Imported, importArpa } from "@foreword/arpa";
import { readModel } from "@foreword/model-format";
import type { Command } from "commander";
import { UsageError } from "../errors.ts";
import { type CommonFlags, quietFlag } from "../flags.ts";
import { formatBytes, plural } from "../format.ts";
import { openModel } from "../model-file.ts";
import { checkOutput, writeOutput } from "../output.ts";
import { print } from "../print.ts";
import { Reporter } from "../progress.ts";
import { addTrainingFlags, trainingOptions } from "../training-flags.ts";

interface ArpaFlags extends CommonFlags {
  output: string;
  cased?: boolean;
}

export function define(command: Command): void {
  command
    .command("export")
    .description("Write a model's n-grams as an ARPA file, for KenLM, IRSTLM and the like.")
    .argument("[file]", "a model (default: the shipped English model)")
    .option("-o, --output <file>", "the file to write; gzipped if it ends in .gz", "-")
    .option("--cased", "write usual spellings, such as Monday, in place of lower-case tokens")
    .addOption(quietFlag())
    .action(runExport);
  const importing = command
    .command("import")
    .description("Make a model from an ARPA file. The cleaning options say how typed text is to be read.")
    .argument("<file>", "an ARPA file, which may be gzipped, or - for standard input")
    .requiredOption("-o, --output <file>", "the model file to write")
    .option("--bits <n>", `bits for each stored value: 2 to 16, or 32 for exact (default: ${IMPORT_BITS})`)
    .addOption(quietFlag());
  addTrainingFlags(importing, [
    "locale",
    "encoding",
    "profanity",
    "expandContractions",
    "spellOut",
    "dropPunctuation",
    "dropNumbers",
    "removeStopWords",
    "removeForeign",
  ]).action(runImport);
}

async function runExport(file: string | undefined, flags: ArpaFlags): Promise<void> {
  const { output, cased } = flags;
  const reporter = new Reporter(flags);
  checkOutput(output, file ? [file] : []);
  const pieces = await openModel(file, (bytes) => {
    const { networkBytes, probabilistic, method } = readModel(bytes).info;
    if (networkBytes > 0)
      reporter.note("ARPA has no place for the network, so only the n-grams are written.");
    if (!probabilistic)
      reporter.note(`A ${method} model has scores, which other tools will take for probabilities.`);
    return exportArpa(bytes, { cased });
  });
  // The callback has nothing to do: a failure also ends the stream that is being written.
  await writeOutput(
    output,
    /\.gz$/i.test(output) ? pipeline(Readable.from(pieces), createGzip(), () => {}) : pieces,
  );
}

async function runImport(file: string, flags: ArpaFlags, command: Command): Promise<void> {
  const { output } = flags;
  const reporter = new Reporter(flags);
  if (output === "-") throw new UsageError("A model is not written to standard output. Name a file with -o.");
  checkOutput(output, [file]);
  const imported = await importArpa(file, {
    ...trainingOptions(command, reporter),
    onProgress: (done, total) => reporter.onProgress({ stage: "Reading n-grams", done, total }),
  });
  await writeOutput(output, imported.bytes);
  for (const note of repairs(imported)) reporter.note(note);
  print(
    `Wrote ${output}: ${formatBytes(imported.bytes.length)}, from ${plural(imported.ngrams.listed, "n-gram")}.`,
  );
}

function repairs({ ngrams, tokens }: Imported): string[] {
  const notes: [number, string, string][] = [
    [ngrams.filledIn, "n-gram", "filled in by backing off, as part of a longer one"],
    [ngrams.skipped, "n-gram", "left out for crossing a sentence boundary"],
    [
      tokens.merged - tokens.unreadable,
      "token",
      "merged as another case of a word, a number or a blocked word",
    ],
    [
      tokens.unreadable,
      "token",
      "merged into <unk>, as typed text is split differently; see foreword tokenize",
    ],
  ];
  return notes.filter(([count]) => count > 0).map(([count, noun, fate]) => `${plural(count, noun)} ${fate}.`);
}
