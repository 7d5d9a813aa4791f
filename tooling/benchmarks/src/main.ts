import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { join, resolve } from "node:path";
import { Option, program } from "commander";
import { Bench } from "./bench.ts";
import { prepareInputs } from "./inputs.ts";
import { page } from "./page.ts";
import { duration, type Findings, size, targetTable, toMarkdown } from "./report.ts";
import { accuracy } from "./sections/accuracy.ts";
import { build } from "./sections/build.ts";
import { commands } from "./sections/commands.ts";
import { library } from "./sections/library.ts";
import { generate, scale } from "./sections/scale.ts";
import { training } from "./sections/training.ts";

const SECTIONS: Record<string, (bench: Bench) => Findings | Promise<Findings>> = {
  training,
  library,
  page,
  accuracy,
  scale,
  commands,
  build,
};

interface Flags {
  only: string[];
  course?: string;
  times: string;
  out: string;
  prepare?: boolean;
}

async function benchmark(corpus: string, flags: Flags): Promise<void> {
  const out = resolve(flags.out);
  const inputs = await prepareInputs(resolve(corpus), out);
  const times = Number(flags.times);
  if (flags.prepare) {
    await generate(inputs, times);
    return;
  }
  const scratch = join(out, "scratch");
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch);
  const bench = new Bench({ inputs, scratch, out, times, course: flags.course && resolve(flags.course) });

  const processor = `${availableParallelism()} cores of ${cpus()[0].model.trim()}`;
  const machine = `${processor}, ${size(totalmem())}, ${type()}, Node ${process.versions.node}`;
  const sections: Record<string, Findings> = {};
  let markdown = "";
  const publish = (text: string): void => {
    process.stdout.write(text);
    markdown += text;
    writeFileSync(join(out, "results.md"), markdown);
    writeFileSync(join(out, "results.json"), `${JSON.stringify({ machine, sections }, null, 2)}\n`);
  };

  publish(`Measured on ${machine}.\n\n`);
  for (const name of flags.only) {
    const began = performance.now();
    try {
      sections[name] = await SECTIONS[name](bench);
      publish(toMarkdown(sections[name]));
    } catch (error) {
      // The other sections still have something to say.
      publish(`The ${name} section failed: ${(error as Error).message}\n\n`);
      process.exitCode = 1;
    }
    console.error(`(${name}: ${duration((performance.now() - began) / 1000)})\n`);
  }
  const targets = Object.values(sections).flatMap((section) => section.targets);
  if (targets.length > 0) publish(toMarkdown({ tables: [targetTable(targets)], skipped: [] }));
  rmSync(scratch, { recursive: true });
}

const names = Object.keys(SECTIONS);
const copies = Array.from({ length: 15 }, (_, index) => `${index + 2}`);
await program
  .name("pnpm bench")
  .description("Time Foreword and its peers on a corpus. KENLM_BIN names the folder with KenLM's programs.")
  .argument("<corpus>", "a folder, a zip or a file of text")
  .addOption(
    new Option("--only <sections...>", "the sections to run, in order").choices(names).default(names, "all"),
  )
  .option("--course <folder>", "the course benchmark's two files")
  .addOption(new Option("--times <n>", "how many times the corpus to generate").choices(copies).default("10"))
  .option("--out <folder>", "where the results and the generated text go", ".bench")
  .option("--prepare", "only write the samples and the generated text, which later runs reuse")
  .action(benchmark)
  .parseAsync()
  .catch((error: Error) => program.error(error.message));
