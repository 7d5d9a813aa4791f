import { existsSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { findSources, type Source } from "@foreword/corpus";
import { CONFIG_FILE, type Config, readConfig, resolveConfig } from "@foreword/trainer";

export interface Plan {
  inputs: string[];
  sources: Source[];
  options: Config;
}

/** What the build trains on, or undefined for the shipped model. A corpus that is named but unusable throws. */
export async function planTraining(root: string, corpus: string | undefined): Promise<Plan | undefined> {
  const inputs = corpus === "none" ? [] : corpus ? namedInputs(root, corpus) : dataFolder(root);
  if (inputs.length === 0) return undefined;
  const configPath = join(root, CONFIG_FILE);
  const options = existsSync(configPath) ? resolveConfig(readConfig(configPath)) : {};
  const { sources } = await findSources(inputs, options).catch((cause: Error) => {
    const remedy = `Correct ${corpus ? "CORPUS" : "data/"} or ${CONFIG_FILE}; CORPUS=none uses the shipped model.`;
    throw new Error(`${cause.message} ${remedy}`, { cause });
  });
  return { inputs, sources, options };
}

/** Several paths are joined as in PATH. Commas or spaces do too, where every part then names something. */
function namedInputs(root: string, corpus: string): string[] {
  const split = (separator: string | RegExp): string[] =>
    corpus.split(separator).flatMap((part) => (part.trim() ? resolve(root, part.trim()) : []));
  const readings = [[resolve(root, corpus)], split(delimiter), split(","), split(/\s+/)].filter(
    (paths) => paths.length > 0,
  );
  return readings.find((paths) => paths.every((path) => existsSync(path))) ?? readings[1] ?? readings[0];
}

function dataFolder(root: string): string[] {
  const data = join(root, "data");
  return existsSync(data) && readdirSync(data).some((name) => !name.startsWith(".")) ? [data] : [];
}
