import { readFileSync } from "node:fs";
import { Command } from "commander";
import { COMMANDS } from "./commands.ts";
import { describeError, errorLine } from "./errors.ts";
import { clearProgress } from "./progress.ts";

function fail(error: unknown): never {
  clearProgress();
  if (process.env.FOREWORD_DEBUG) console.error(error);
  else process.stderr.write(errorLine(describeError(error)));
  process.exit(1);
}

process.on("uncaughtException", fail);
// A reader that has seen enough, such as head, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit(0) : fail(error),
);
// Nor should training end because nobody reads its progress.
process.stderr.on("error", () => {});

const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const program = new Command("foreword")
  .description("A small, fast next-word predictor and its trainer.")
  .version(version)
  .configureOutput({ outputError: (message, write) => write(errorLine(message.replace(/^error: /, ""))) });

const [first, second] = process.argv.slice(2);
const chosen = first === "help" ? second : first;
for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
  const command = program.command(name).summary(summary).description(`${summary}.`);
  if (name === chosen) (await load()).define(command);
}
await program.parseAsync().catch(fail);
