import { type ModelInfo, readModel } from "@foreword/model-format";
import type { Command } from "commander";
import { type CommonFlags, jsonFlag } from "../flags.ts";
import { formatBytes, formatCount, formatTable, plural } from "../format.ts";
import { openModel } from "../model-file.ts";
import { print, printJson } from "../print.ts";

export function define(command: Command): void {
  command
    .argument("[file]", "a model (default: the shipped English model)")
    .addOption(jsonFlag())
    .action(async (file: string | undefined, flags: CommonFlags) => {
      const { info } = await openModel(file, readModel);
      if (flags.json) printJson(info);
      else print([overview(info), parts(info), sources(info)].join("\n\n"));
    });
}

function overview(info: ModelInfo): string {
  const { settings, provenance } = info;
  const cleaning = [
    plural(settings.blockedWords.length, "blocked word"),
    plural(settings.abbreviations.length, "abbreviation"),
    settings.stopWords.length > 0 && plural(settings.stopWords.length, "stop word"),
    Object.keys(settings.expansions).length > 0 &&
      plural(Object.keys(settings.expansions).length, "expansion"),
    !settings.keepPunctuation && "no punctuation",
    !settings.keepNumbers && "no numbers",
    settings.script && `only the script ${settings.script}`,
  ];
  const rows = [
    ["Size", `${formatCount(info.bytes)} bytes, format version ${info.formatVersion}`],
    [
      "Method",
      `${info.method}, order ${info.order}${info.probabilistic ? "" : " (scores, not probabilities)"}`,
    ],
    ["Vocabulary", plural(info.words, "word")],
    ["Locale", settings.locale],
    ["Cleaning", cleaning.filter(Boolean).join(", ")],
    ["Made by", provenance.trainer],
    ["Trained on", provenance.tokens > 0 ? plural(provenance.tokens, "token") : ""],
    [
      "Options",
      Object.entries(provenance.options)
        .map((option) => option.join("="))
        .join(" "),
    ],
  ];
  return formatTable(
    rows.filter(([, value]) => value),
    2,
  );
}

function parts({ levels, bytes, vocabularyBytes, networkBytes }: ModelInfo): string {
  const row = (part: string, count: number, size: number): string[] => [
    part,
    formatCount(count),
    formatBytes(size),
    count > 0 ? (size / count).toFixed(2) : "",
  ];
  const ngrams = levels.reduce((sum, level) => sum + level.ngrams, 0);
  return formatTable([
    ["part", "n-grams", "size", "bytes each"],
    ...levels.map((level) => row(`${level.order}-grams`, level.ngrams, level.bytes)),
    ["vocabulary", "", formatBytes(vocabularyBytes)],
    row(networkBytes > 0 ? "all but the network" : "whole file", ngrams, bytes - networkBytes),
    ...(networkBytes > 0 ? [["network", "", formatBytes(networkBytes)]] : []),
  ]);
}

function sources({ provenance }: ModelInfo): string {
  const rows = provenance.sources.map(({ name, lines }) => [name, formatCount(lines)]);
  return formatTable([["source", "lines"], ...rows]);
}
