import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Bench } from "../bench.ts";
import { SIZES } from "../inputs.ts";
import { duration, type Findings } from "../report.ts";
import { run } from "../run.ts";

const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
const TURBO = createRequire(ROOT).resolve("turbo/bin/turbo");

function turboBuild(corpus: string, ...flags: string[]): number {
  const env = { CORPUS: corpus, TURBO_TELEMETRY_DISABLED: "1" };
  return run([process.execPath, TURBO, "build", ...flags], { cwd: ROOT, env }).seconds;
}

/** `turbo build` after a change of corpus, and again with nothing changed. */
export function build(bench: Bench): Findings {
  // A cache of this run's own, which the first build fills with the packages, has never seen these corpora.
  const cache = ["--cache-dir", bench.file("turbo")];
  const corpora = [
    ["None, from an empty cache", "none"],
    ...SIZES.map((input) => [input, bench.settings.inputs.paths[input]]),
  ];
  try {
    const figures = corpora.map(([corpus, path]) => ({
      corpus,
      changed: turboBuild(path, ...cache),
      unchanged: turboBuild(path, ...cache),
    }));
    const rows = figures.map(({ corpus, changed, unchanged }) => [
      corpus,
      duration(changed),
      duration(unchanged),
    ]);
    const columns = ["Corpus", "First build", "Nothing changed"];
    return { tables: [{ title: "`turbo build`", columns, rows }], targets: [], skipped: [], figures };
  } finally {
    // The site goes back to serving the shipped model.
    turboBuild("none");
  }
}
