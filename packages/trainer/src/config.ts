import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { MAX_ORDER } from "@foreword/model-format";
import * as v from "valibot";
import { fraction, integer, list, positive, size, weights } from "./config-values.ts";
import type { TrainOptions } from "./options.ts";
import { METHODS } from "./smooth/smooth.ts";

export const CONFIG_FILE = "foreword.config.json";

export class ConfigError extends Error {
  override name = "ConfigError";
}

const SWITCH = v.boolean("true or false");
const TEXT = v.pipe(v.string("text"), v.nonEmpty("text"));
const BITS = "a whole number from 2 to 16, or 32";

/** Every option, under its flag's name in camel case. A message ends the sentence "This option must be…". */
const SCHEMA = v.partial(
  v.strictObject({
    locale: TEXT,
    encoding: TEXT,
    joinLines: SWITCH,
    holdout: fraction("from 0% to under 100%", (share) => share < 1),
    dedupe: SWITCH,
    sample: fraction(),
    sampleLines: integer(1),
    seed: integer(0, 2 ** 32 - 1),
    profanity: v.union([TEXT, v.literal(false)], "a file, or none"),
    expandContractions: SWITCH,
    spellOut: SWITCH,
    dropPunctuation: SWITCH,
    dropNumbers: SWITCH,
    removeStopWords: SWITCH,
    removeForeign: SWITCH,
    dictionary: TEXT,
    stem: SWITCH,
    vocabularySize: integer(1),
    minWordCount: integer(1),
    coverage: fraction(),
    method: v.picklist(METHODS, `one of ${METHODS.join(", ")}`),
    order: integer(1, MAX_ORDER),
    maxSize: size(),
    minCount: list(integer(1)),
    bits: v.pipe(
      integer(2, 32, BITS),
      v.check((bits) => bits <= 16 || bits === 32, BITS),
    ),
    weights: weights(),
    neural: SWITCH,
    neuralMinutes: positive(),
    neuralTokens: integer(1),
    neuralCheckpoint: TEXT,
    threads: integer(1),
    memory: size(),
  }),
);

export type ConfigKey = keyof typeof SCHEMA.entries;
/** Options as a user writes them: "5MB" and "2%" are still text. */
export type ConfigValues = Partial<Record<ConfigKey, unknown>>;
/** `stem` is for the corpus report, and training ignores it. */
export type Config = TrainOptions & { stem?: boolean };

/** Validates options from flags or a file, and gives them as `train` takes them. */
export function resolveConfig(values: ConfigValues, nameOf = (key: string): string => `"${key}"`): Config {
  const result = v.safeParse(SCHEMA, values, { abortEarly: true });
  if (!result.success) {
    const [{ path, message }] = result.issues;
    const key = String(path?.[0].key);
    if (!Object.hasOwn(SCHEMA.entries, key))
      throw new ConfigError(`${nameOf(key)} is not an option. ${hint(key)}`);
    throw new ConfigError(`${nameOf(key)} must be ${message}, not ${JSON.stringify(path?.[0].value)}.`);
  }
  const { dropPunctuation, dropNumbers, neural, neuralMinutes, neuralTokens, neuralCheckpoint, ...options } =
    result.output;
  const network = { minutes: neuralMinutes, tokens: neuralTokens, checkpoint: neuralCheckpoint };
  return {
    ...options,
    ...(options.profanity === "none" && { profanity: false }),
    ...(dropPunctuation && { keepPunctuation: false }),
    ...(dropNumbers && { keepNumbers: false }),
    ...((neural ?? Object.values(network).some(Boolean)) && { neural: network }),
  };
}

function hint(key: string): string {
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");
  const meant = Object.keys(SCHEMA.entries).find((name) => plain(name) === plain(key));
  return meant ? `Write "${meant}".` : "The options are the flags of foreword train, in camel case.";
}

/** The validated values of a config file. Its paths are taken from the file's own folder. */
export function readConfig(path: string): ConfigValues {
  const values = readJsonObject(path);
  resolveConfig(values, (key) => `In ${path}, "${key}"`);
  const fromFolder = (key: ConfigKey, keyword?: string): void => {
    const value = values[key];
    if (typeof value === "string" && value !== keyword) values[key] = resolve(dirname(path), value);
  };
  fromFolder("profanity", "none");
  fromFolder("dictionary", "cmudict");
  fromFolder("neuralCheckpoint");
  return values;
}

function readJsonObject(path: string): ConfigValues {
  if (!statSync(path).isFile()) throw new ConfigError(`${path} is not a file. Name a JSON file of options.`);
  const bytes = readFileSync(path);
  try {
    const values: unknown = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    if (typeof values === "object" && values !== null && !Array.isArray(values)) return values;
  } catch (error) {
    throw new ConfigError(`${path} is not JSON in UTF-8: ${(error as Error).message}.`, { cause: error });
  }
  throw new ConfigError(`${path} must hold one JSON object, such as { "order": 3 }.`);
}
