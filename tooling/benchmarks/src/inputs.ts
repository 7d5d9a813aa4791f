import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  findSources,
  readBlocks,
  type SelectionOptions,
  type Source,
  type SourceSummary,
} from "@foreword/corpus";

export const SIZES = ["10 kB", "10 MB", "full"] as const;
export type Size = (typeof SIZES)[number];

/** What the shipped model holds out. Every model here does the same, so that all are scored on the same lines. */
export const HOLDOUT = 0.002;

export interface Inputs {
  sources: Source[];
  /** A file or folder of each size. */
  paths: Record<Size, string>;
  /** A file of the held-out lines. */
  heldOut: string;
  /** Where text made from this corpus is kept between runs. */
  folder: string;
}

/** Draws the two samples and the held-out lines from a corpus, unless an earlier run has. */
export async function prepareInputs(corpus: string, workFolder: string): Promise<Inputs> {
  const { sources } = await findSources([corpus], {});
  const identity = sources.map(({ label, path, bytes }) => [label, bytes, statSync(path).mtimeMs]);
  const folder = join(
    workFolder,
    createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 12),
  );
  const samples = join(folder, "samples");
  await keep(samples, async (draft) => {
    const summaries: SourceSummary[] = [];
    let bytes = 0;
    for await (const block of readBlocks(sources, { holdout: HOLDOUT }, summaries))
      bytes += block.bytes.length;
    const heldOut = summaries.flatMap(({ heldOut }) => heldOut.map((line) => `${line}\n`));
    appendFileSync(join(draft, "held-out.txt"), heldOut.join(""));
    await copyLines(sources, { holdout: HOLDOUT, sample: 10e3 / bytes }, join(draft, "10kB.txt"));
    await copyLines(sources, { holdout: HOLDOUT, sample: 10e6 / bytes }, join(draft, "10MB.txt"));
  });
  const paths = { "10 kB": join(samples, "10kB.txt"), "10 MB": join(samples, "10MB.txt"), full: corpus };
  return { sources, paths, heldOut: join(samples, "held-out.txt"), folder };
}

async function copyLines(sources: Source[], selection: SelectionOptions, path: string): Promise<void> {
  for await (const { bytes } of readBlocks(sources, selection, [])) appendFileSync(path, bytes);
}

/** Fills a folder unless it exists. It gets its name only when whole, so an interrupted run leaves nothing to reuse. */
export async function keep(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(folder)) return;
  const draft = `${folder}.partial`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  await fill(draft);
  renameSync(draft, folder);
}
