import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { modelUrl } from "@foreword/model-en";
import type { Bench } from "../bench.ts";
import { SIZES } from "../inputs.ts";
import { kenlmQueryTimes } from "../kenlm-queries.ts";
import { MISSING } from "../peers.ts";
import type { LoadCost } from "../probes/load.ts";
import type { CallSeconds } from "../probes/typing.ts";
import { duration, type Findings, ratio, size, type Target } from "../report.ts";
import { medianBy, probe } from "../run.ts";

const LOADS = 7;

interface Measured extends CallSeconds {
  name: string;
  fileBytes: number;
  checksum: number;
  load: number;
  addedBytes: number;
}

/** What a program that embeds the predictor pays: loading, memory, and each call. */
export function library(bench: Bench): Findings {
  const text = bench.settings.inputs.heldOut;
  const backoff = SIZES.map((input) =>
    measure(`Backoff, from ${input} text`, bench.model(input).path, "backoff", text),
  );
  const shipped = measure("Shipped model", fileURLToPath(modelUrl), "network", text);
  const forms = MISSING.KenLM
    ? []
    : Object.entries({ "Smallest trie": bench.kenlmTrie(), "Hash table": bench.kenlm("full") });
  const peers = forms.map(([name, { path }]) => ({
    name,
    fileBytes: statSync(path).size,
    ...kenlmQueryTimes(bench, path),
  }));
  // The targets are against the trie, which like Foreword's model is built to be small.
  const kenlm = peers.at(0);
  const full = backoff[backoff.length - 1];

  const models = [...backoff, shipped].map(
    ({ name, fileBytes, checksum, load, addedBytes, predict, suggest, score }) => [
      name,
      size(fileBytes),
      size(addedBytes),
      ...[checksum, load, predict, suggest, score].map(duration),
    ],
  );
  const columns = [
    "Model",
    "File",
    "Memory",
    "Read and checksum",
    "Load and predict",
    "`predict`",
    "`suggest`",
    "`score`",
  ];
  const peerTable = {
    title: "KenLM's queries",
    columns: ["Form", "File", "One word's probability", "Next word, by scanning 65,000"],
    rows: peers.map(({ name, fileBytes, lookup, scan }) => [
      name,
      size(fileBytes),
      duration(lookup),
      duration(scan),
    ]),
  };
  const atMost = (measure: string, value: number | undefined, limit: number): Target => ({
    measure,
    value,
    unit: "×",
    limit: { atMost: limit },
  });
  return {
    tables: [{ title: "The library", columns, rows: models }, ...(kenlm ? [peerTable] : [])],
    targets: [
      atMost("A top-3 `predict`, against one lookup in KenLM's trie", ratio(full.predict, kenlm?.lookup), 20),
      atMost("A top-3 `suggest`, against the same", ratio(full.suggest, kenlm?.lookup), 20),
      atMost("Load to first prediction, against reading and checksumming", full.load / full.checksum, 5),
      atMost("Memory of a loaded model, against its file", full.addedBytes / full.fileBytes, 1.5),
      {
        measure: "The shipped model's next word: times faster than scanning KenLM's trie",
        value: ratio(kenlm?.scan, shipped.predict),
        unit: "×",
        limit: { atLeast: 20 },
      },
    ],
    skipped: MISSING.KenLM ? [MISSING.KenLM] : [],
    figures: { backoff, shipped, kenlm: peers },
  };
}

function measure(name: string, model: string, mode: "backoff" | "network", text: string): Measured {
  const cost = (of: string): LoadCost =>
    medianBy(
      Array.from({ length: LOADS }, (): LoadCost => JSON.parse(probe("load", [model, of]).output)),
      ({ seconds }) => seconds,
    );
  const { seconds: load, addedBytes } = cost(mode);
  const calls: CallSeconds = JSON.parse(probe("typing", [model, mode, text]).output);
  return {
    name,
    fileBytes: statSync(model).size,
    checksum: cost("checksum").seconds,
    load,
    addedBytes,
    ...calls,
  };
}
