import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readConfig } from "@foreword/trainer";
import { REPOSITORY, SHIPPED } from "./paths.ts";
import { fail, foreword } from "./script.ts";

const USAGE =
  "Usage: pnpm rebuild:model <corpus> [--course <file>]... [--checkpoint <file>] [--only model,report,evaluation,course,comparison]";
const CONFIG = join(SHIPPED, "training.json");
const MODEL = join(SHIPPED, "model.fwd");

/** Makes the shipped model, and the figures that the site shows beside it. */
function main(): void {
  const { positionals: corpus, values } = parseArgs({
    allowPositionals: true,
    options: {
      course: { type: "string", multiple: true },
      checkpoint: { type: "string" },
      only: { type: "string" },
    },
  });
  const { course, checkpoint, only } = values;
  const figures = {
    report: ["explore", ...corpus, "--config", CONFIG, "--holdout", "0", "--report-size", "300kB"],
    evaluation: ["eval", ...corpus, "--model", MODEL, "--holdout", String(readConfig(CONFIG).holdout)],
    course: course && ["eval", ...course, "--model", MODEL, "--protocol", "course"],
    comparison: ["compare", ...corpus, "--no-config"],
  };
  const steps = ["model", ...Object.keys(figures)];
  const chosen = only?.split(",") ?? steps;
  if (corpus.length === 0 || chosen.some((step) => !steps.includes(step))) throw new Error(USAGE);

  if (chosen.includes("model")) {
    const resume = checkpoint ? ["--neural-checkpoint", checkpoint] : [];
    foreword(REPOSITORY, ["train", ...corpus, "--config", CONFIG, ...resume, "--output", MODEL]);
    // The old model's scores must not stand beside the new one.
    for (const name of ["evaluation", "course"]) rmSync(join(SHIPPED, `${name}.json`), { force: true });
  }
  for (const [name, args] of Object.entries(figures)) {
    if (!chosen.includes(name)) continue;
    if (args) writeFileSync(join(SHIPPED, `${name}.json`), foreword(REPOSITORY, args));
    else console.error(`No ${name}.json: name each of the benchmark's files with --course.`);
  }
}

try {
  main();
} catch (error) {
  fail(error as Error);
}
