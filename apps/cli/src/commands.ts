import type { Command } from "commander";

interface Subcommand {
  summary: string;
  /** Its file adds the arguments, flags and action. Only the command that runs is loaded, to start quickly. */
  load(): Promise<{ define(command: Command): void }>;
}

export const COMMANDS: Record<string, Subcommand> = {
  train: { summary: "Train a model on text", load: () => import("./commands/train.ts") },
  predict: { summary: "Predict the next word", load: () => import("./commands/predict.ts") },
  explore: { summary: "Write a report on a corpus", load: () => import("./commands/explore.ts") },
  eval: { summary: "Score a model on text", load: () => import("./commands/eval.ts") },
  compare: {
    summary: "Train variants of a model and score them",
    load: () => import("./commands/compare.ts"),
  },
  tokenize: { summary: "Print text as it would be counted", load: () => import("./commands/tokenize.ts") },
  inspect: { summary: "Describe a model file", load: () => import("./commands/inspect.ts") },
  arpa: { summary: "Convert a model to or from an ARPA file", load: () => import("./commands/arpa.ts") },
  download: { summary: "Fetch the course corpus", load: () => import("./commands/download.ts") },
};
