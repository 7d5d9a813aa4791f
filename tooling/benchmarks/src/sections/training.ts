import { statSync } from "node:fs";
import type { Bench } from "../bench.ts";
import { SIZES, type Size } from "../inputs.ts";
import { type Built, countWithNatural, MISSING, trainIrstlm } from "../peers.ts";
import { duration, type Findings, figure, ratio, size } from "../report.ts";
import type { Run } from "../run.ts";

interface Measured {
  input: Size;
  program: string;
  seconds: number;
  peakBytes: number | undefined;
  fileBytes: number | undefined;
}

/** Text to a finished model, by Foreword and by each peer. */
export function training(bench: Bench): Findings {
  const figures = SIZES.flatMap((input) => measure(bench, input));
  const find = (input: Size, name: string): Measured | undefined =>
    figures.find((row) => row.input === input && row.program.startsWith(name));
  const rows = figures.map(({ input, program, seconds, peakBytes, fileBytes }) => [
    input,
    program,
    duration(seconds),
    figure(ratio(seconds, find(input, "Foreword")?.seconds), "×"),
    size(peakBytes),
    size(fileBytes),
  ]);
  const ours = find("full", "Foreword");
  return {
    tables: [
      {
        title: "Training",
        columns: ["Input", "Program", "Time", "Against Foreword", "Peak memory", "File"],
        rows,
      },
    ],
    targets: [
      {
        measure: "Training: times faster than KenLM",
        value: ratio(find("full", "KenLM")?.seconds, ours?.seconds),
        unit: "×",
        limit: { atLeast: 3 },
      },
      {
        measure: "Training: peak memory",
        value: ratio(ours?.peakBytes, 1e9),
        unit: " GB",
        limit: { atMost: 2 },
      },
    ],
    skipped: Object.values(MISSING).flatMap((reason) => reason ?? []),
    figures,
  };
}

function measure(bench: Bench, input: Size): Measured[] {
  const programs: [string, Built | { run: Run; path?: undefined }][] = [
    ["Foreword, from raw text", bench.model(input)],
  ];
  if (!MISSING.KenLM) programs.push(["KenLM, from tokens", bench.kenlm(input)]);
  // On hundreds of megabytes IRSTLM would take longer than all the rest, and a Map of strings outgrows the heap.
  if (input !== "full") {
    if (!MISSING.IRSTLM) programs.push(["IRSTLM, from tokens", trainIrstlm(bench.tokens(input).path)]);
    const counted = countWithNatural(bench.settings.inputs.paths[input]);
    programs.push(["natural, 1- to 3-gram counts only", { run: counted }]);
  }
  return programs.map(([program, { run, path }]) => ({
    input,
    program,
    seconds: run.seconds,
    peakBytes: run.peakBytes,
    fileBytes: path === undefined ? undefined : statSync(path).size,
  }));
}
