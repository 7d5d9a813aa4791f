import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, SHIPPED, SITE_DATA } from "./paths.ts";
import { type Plan, planTraining } from "./plan.ts";
import { fail, foreword } from "./script.ts";

const SHIPPED_FILES = ["model.fwd", "report.json", "evaluation.json", "course.json", "comparison.json"];
/** A corpus of this size can spare lines, so that the Model page has an accuracy to show. */
const LARGE_CORPUS_BYTES = 20e6;
const DEFAULT_HOLDOUT = "0.2%";

function copyShipped(): void {
  for (const name of SHIPPED_FILES) {
    if (existsSync(join(SHIPPED, name))) copyFileSync(join(SHIPPED, name), join(SITE_DATA, name));
  }
}

/** The commands run in the repository's root, where they find the config file themselves. */
function retrain({ inputs, sources, options }: Plan): void {
  const bytes = sources.reduce((sum, source) => sum + (source.bytes ?? 0), 0);
  const holdout =
    options.holdout === undefined && bytes >= LARGE_CORPUS_BYTES ? ["--holdout", DEFAULT_HOLDOUT] : [];
  const { heldOut } = JSON.parse(
    foreword(REPOSITORY, ["train", ...inputs, ...holdout, "-o", join(SITE_DATA, "model.fwd")]),
  );
  if (heldOut) writeFileSync(join(SITE_DATA, "evaluation.json"), JSON.stringify(heldOut));
  writeFileSync(
    join(SITE_DATA, "report.json"),
    foreword(REPOSITORY, ["explore", ...inputs, "--holdout", "0"]),
  );
}

async function main(): Promise<void> {
  const plan = await planTraining(REPOSITORY, process.env.CORPUS);
  rmSync(SITE_DATA, { recursive: true, force: true });
  mkdirSync(SITE_DATA);
  if (plan) retrain(plan);
  else copyShipped();
}

await main().catch(fail);
