import type { Bench } from "../bench.ts";
import { SIZES, type Size } from "../inputs.ts";
import { duration, type Findings, size } from "../report.ts";
import { foreword, type Run, run, typical } from "../run.ts";

const SCORED_LINES = ["--max-lines", "1000"];

/** Each subcommand from a cold start. Those that take a model are given the one trained on that input. */
export function commands(bench: Bench): Findings {
  const cold = (...args: string[]): Run => typical(() => foreword(args));
  const text = (input: Size): string => bench.settings.inputs.paths[input];
  const model = (input: Size): string => bench.model(input).path;
  const arpa = (input: Size): string => bench.file(`${input}.arpa`);
  const tasks: Record<string, (input: Size) => Run> = {
    train: (input) => bench.model(input).run,
    tokenize: (input) => bench.tokens(input).run,
    explore: (input) => cold("explore", text(input), "-o", bench.file("report.html")),
    compare: (input) => {
      // Ten kilobytes need a large share held out, and their smallest sample would be empty.
      const flags = input === "10 kB" ? ["--groups", "methods", "--holdout", "20%"] : ["--groups", "samples"];
      return cold("compare", text(input), ...flags, ...SCORED_LINES);
    },
    eval: (input) => cold("eval", text(input), "-m", model(input), ...SCORED_LINES),
    predict: (input) => cold("predict", "Thanks for the", "-m", model(input)),
    inspect: (input) => cold("inspect", model(input)),
    "arpa export": (input) => cold("arpa", "export", model(input), "-o", arpa(input)),
    "arpa import": (input) => cold("arpa", "import", arpa(input), "-o", bench.file("imported.fwd")),
    "(Node alone)": () => typical(() => run([process.execPath, "--eval", ""])),
  };
  const figures = Object.entries(tasks).map(([command, task]) => ({
    command,
    runs: SIZES.map((input) => {
      const { seconds, peakBytes } = task(input);
      return { input, seconds, peakBytes };
    }),
  }));
  const rows = figures.map(({ command, runs }) => [
    command,
    ...runs.map(({ seconds, peakBytes }) => `${duration(seconds)}, ${size(peakBytes)}`),
  ]);
  return {
    tables: [{ title: "Commands: time and peak memory", columns: ["Command", ...SIZES], rows }],
    targets: [],
    skipped: [],
    figures,
  };
}
