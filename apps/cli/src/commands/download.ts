import { COURSE_URL, downloadCorpus } from "@foreword/corpus";
import type { Command } from "commander";
import { type CommonFlags, jsonFlag, quietFlag } from "../flags.ts";
import { print, printJson } from "../print.ts";
import { Reporter } from "../progress.ts";

interface DownloadFlags extends CommonFlags {
  locale: string;
  output: string;
  url: string;
}

export function define(command: Command): void {
  command
    .description("Fetch the course corpus (575 MB), check it, and unpack one locale. Run it again to resume.")
    .option("--locale <locale>", "en_US, de_DE, fi_FI or ru_RU", "en_US")
    .option("-o, --output <folder>", "where the locale's folder goes", "data")
    .option("--url <url>", "the address of the zip", COURSE_URL)
    .addOption(jsonFlag())
    .addOption(quietFlag())
    .action(async ({ url, output, locale, ...flags }: DownloadFlags) => {
      const { onProgress, note } = new Reporter(flags);
      const result = await downloadCorpus(url, output, { locale, onProgress });
      if (result.archive)
        note(`The zip stays at ${result.archive} for the other locales. You may delete it.`);
      if (flags.json) printJson(result);
      else print(result.files.join("\n"));
    });
}
