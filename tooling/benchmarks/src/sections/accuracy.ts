import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Evaluation } from "@foreword/evaluation";
import { modelUrl } from "@foreword/model-en";
import type { Bench } from "../bench.ts";
import { accuracyChart } from "../chart.ts";
import { kenlmNgrams, MISSING } from "../peers.ts";
import { type Findings, figure, points, size, type Target } from "../report.ts";
import { foreword } from "../run.ts";

const DEFAULT_SIZE = "5MB";
const MAX_SIZES = ["0.5MB", "1.8MB", DEFAULT_SIZE, "20MB", "none"];
const SHIPPED = "shipped";
const HELD_OUT_LINES = 2000;

interface Measured {
  name: string;
  heldOut: Evaluation;
  course: Evaluation | undefined;
}

/** Backoff models of several sizes, and the shipped model, on held-out lines and on the course benchmark. */
export function accuracy(bench: Bench): Findings {
  const { inputs, course, out } = bench.settings;
  const measure = (name: string, model: string): Measured => {
    const evaluate = (...args: string[]): Evaluation =>
      JSON.parse(foreword(["eval", ...args, "-m", model, "--json"]).output);
    return {
      name,
      heldOut: evaluate(inputs.heldOut, "--max-lines", `${HELD_OUT_LINES}`),
      course: course === undefined ? undefined : evaluate(course, "--protocol", "course"),
    };
  };
  const backoff = MAX_SIZES.map((max) =>
    measure(max, bench.model("full", max === DEFAULT_SIZE ? [] : ["--max-size", max]).path),
  );
  const shipped = measure(SHIPPED, fileURLToPath(modelUrl));
  const kenlm = MISSING.KenLM
    ? undefined
    : { bytes: statSync(bench.kenlmTrie().path).size, ngrams: kenlmNgrams(bench.kenlm("full").path) };

  const point = ({ heldOut, course }: Measured): { bytes: number; score: number } => ({
    bytes: heldOut.model.bytes,
    score: (course ?? heldOut).score,
  });
  const scoreLabel = course ? "Course benchmark score" : "Score on held-out lines";
  writeFileSync(join(out, "accuracy.svg"), accuracyChart(backoff.map(point), point(shipped), scoreLabel));

  const rows = [...backoff, shipped].map(rowOf);
  if (kenlm) {
    const row = [
      "KenLM's smallest trie",
      size(kenlm.bytes),
      figure(kenlm.ngrams),
      figure(kenlm.bytes / kenlm.ngrams),
    ];
    rows.push([...row, ...Array(4).fill(points(undefined))]);
  }
  const columns = [
    "Model",
    "File",
    "N-grams",
    "Bytes each",
    "Course score",
    "Held-out score",
    "Keys saved, %",
    "In words, %",
  ];
  return {
    tables: [{ title: "Accuracy for size", columns, rows }],
    targets: targetsOf([...backoff, shipped]),
    skipped: [
      MISSING.KenLM ?? [],
      course ? [] : "the course benchmark (name its folder with --course)",
    ].flat(),
    figures: { backoff, shipped, kenlm },
  };
}

function rowOf({ name, heldOut, course }: Measured): string[] {
  const { bytes, ngrams } = heldOut.model;
  return [
    name === SHIPPED ? `Shipped${heldOut.neural ? ", with its network" : ""}` : `\`--max-size ${name}\``,
    size(bytes),
    figure(ngrams),
    figure(heldOut.neural ? undefined : bytes / ngrams),
    points(course?.score),
    points(heldOut.score),
    points(heldOut.keystrokeSavings),
    points(heldOut.wordKeystrokeSavings),
  ];
}

function targetsOf(models: Measured[]): Target[] {
  const byName = Object.fromEntries(models.map((model) => [model.name, model]));
  const score = (name: string, what: string, atLeast: number): Target => ({
    measure: `Course score, ${what}`,
    value: byName[name].course?.score,
    unit: "",
    limit: { atLeast },
  });
  const keys = (metric: "keystrokeSavings" | "wordKeystrokeSavings", what: string): Target => ({
    measure: `Keystrokes saved by the shipped model, ${what}`,
    value: byName[SHIPPED].heldOut[metric] ?? undefined,
    unit: "%",
    limit: { atLeast: 52 },
  });
  const { bytes, ngrams } = byName[DEFAULT_SIZE].heldOut.model;
  return [
    score(DEFAULT_SIZE, "backoff at 5 MB", 20),
    score("1.8MB", "backoff at 1.8 MB", 18.9),
    score("none", "backoff with no size limit", 20.8),
    score(SHIPPED, "shipped model", 21.2),
    keys("keystrokeSavings", "over every character"),
    keys("wordKeystrokeSavings", "in words"),
    {
      measure: "Bytes per n-gram at 5 MB, whole file",
      value: bytes / ngrams,
      unit: "",
      limit: { atMost: 3 },
    },
  ];
}
