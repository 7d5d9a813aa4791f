import { appendFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readBlocks } from "@foreword/corpus";
import { type Bench, HOLDOUT_FLAGS } from "../bench.ts";
import { dialect, rankWords } from "../dialects.ts";
import { type Inputs, keep } from "../inputs.ts";
import { duration, type Findings, figure, ratio, size } from "../report.ts";
import { foreword } from "../run.ts";

const SMALL_CAP = 800e6;
const LARGE_CAP = 4e9;

/** Training under a memory cap, and on many times the text. */
export async function scale(bench: Bench): Promise<Findings> {
  const { inputs, times } = bench.settings;
  const generated = await generate(inputs, times);
  const plain = bench.model("full");
  const capped = bench.model("full", ["--memory", `${SMALL_CAP / 1e6}MB`]);
  const identical = readFileSync(capped.path).equals(readFileSync(plain.path));
  const cap = ["--memory", `${LARGE_CAP / 1e9}GB`];
  const large = foreword(["train", generated, ...HOLDOUT_FLAGS, ...cap, "-o", bench.file("large.fwd")]);
  const largeBytes = readdirSync(generated).reduce(
    (sum, name) => sum + statSync(join(generated, name)).size,
    0,
  );

  const runs = [
    { name: "The corpus", ...plain.run },
    {
      name: `The corpus under ${size(SMALL_CAP)}: ${identical ? "the same" : "**different**"} bytes`,
      ...capped.run,
    },
    { name: `${times} times the text (${size(largeBytes)}) under ${size(LARGE_CAP)}`, ...large },
  ].map(({ name, seconds, peakBytes }) => ({ name, seconds, peakBytes }));
  const rows = runs.map(({ name, seconds, peakBytes }) => [
    name,
    duration(seconds),
    figure(seconds / plain.run.seconds, "×"),
    size(peakBytes),
  ]);
  return {
    tables: [{ title: "Scale", columns: ["Training", "Time", "Against the first", "Peak memory"], rows }],
    targets: [
      {
        measure: "Peak memory under the small cap",
        value: ratio(capped.run.peakBytes, 1e6),
        unit: " MB",
        limit: { atMost: SMALL_CAP / 1e6 },
      },
      { measure: "Models that the cap changed", value: Number(!identical), unit: "", limit: { atMost: 0 } },
      {
        measure: `${times} times the text: peak memory`,
        value: ratio(large.peakBytes, 1e9),
        unit: " GB",
        limit: { atMost: LARGE_CAP / 1e9 },
      },
      {
        measure: `${times} times the text: time`,
        value: large.seconds / plain.run.seconds,
        unit: "×",
        limit: { atMost: (12 * times) / 10 },
      },
    ],
    skipped: [],
    figures: { runs, identical, largeBytes },
  };
}

/** The folder that holds the corpus in `times` dialects. It is written once and kept. */
export async function generate({ sources, paths, folder }: Inputs, times: number): Promise<string> {
  const generated = join(folder, `times-${times}`);
  await keep(generated, async (draft) => {
    const ranked = rankWords(readFileSync(paths["10 MB"], "utf8"));
    const dialects = Array.from({ length: times }, (_, number) => dialect(ranked, number));
    const decoder = new TextDecoder();
    for await (const { bytes } of readBlocks(sources, {}, [])) {
      const text = decoder.decode(bytes);
      for (const [number, rewrite] of dialects.entries())
        appendFileSync(join(draft, `${number}.txt`), rewrite(text));
    }
  });
  return generated;
}
