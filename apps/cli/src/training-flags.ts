import { existsSync } from "node:fs";
import { CONFIG_FILE, type Config, type ConfigKey, readConfig, resolveConfig } from "@foreword/trainer";
import { type Command, Option } from "commander";
import type { Reporter } from "./progress.ts";

/** Each option's placeholder ("" for a switch) and help, by its name in the config file. */
type Flags = Partial<Record<ConfigKey, [placeholder: string, help: string]>>;

const GROUPS = {
  Input: {
    locale: ["<locale>", "the language, and the folder to take from the course's zip (default: en_US)"],
    encoding: ["<name>", "for text without a byte order mark, such as windows-1252 (default: utf-8)"],
    joinLines: ["", "join hard-wrapped lines into paragraphs"],
  },
  Selection: {
    holdout: ["<share>", "keep a share of the lines, such as 2%, out of training"],
    dedupe: ["", "drop repeated lines"],
    sample: ["<share>", "use a random share of the lines, such as 10%"],
    sampleLines: ["<n>", "use this many random lines of each file"],
    seed: ["<n>", "the seed for sampling (default: 1)"],
  },
  Cleaning: {
    profanity: ["<file>", "words never to suggest, in place of the locale's list; or none"],
    expandContractions: ["", "read don't as do not"],
    spellOut: ["", "read 1st, & and Dr. as first, and, Doctor"],
    dropPunctuation: ["", "do not use punctuation as context"],
    dropNumbers: ["", "leave a gap for a number, not a placeholder"],
    removeStopWords: ["", "remove the locale's function words"],
    removeForeign: ["", "leave a gap for a word in another script"],
    dictionary: ["<list>", "keep only the words of cmudict, or of a file with one word a line"],
  },
  Report: {
    stem: ["", "count words by their stems"],
  },
  Vocabulary: {
    vocabularySize: ["<n>", "keep at most this many words"],
    minWordCount: ["<n>", "keep only words seen this often"],
    coverage: ["<share>", "keep the fewest words that make up a share of the text, such as 89%"],
  },
  Model: {
    method: ["<name>", "kneser-ney (default), katz, stupid-backoff or longest-match"],
    order: ["<n>", "the longest n-gram, 1 to 6 (default: 5)"],
    maxSize: ["<size>", "prune the model to fit, or none (default: 5MB)"],
    minCount: ["<n>", "keep only n-grams seen this often; one count, or one for each order, as in 1,2,3"],
    bits: ["<n>", "bits for each stored value: 2 to 16, or 32 for exact"],
    weights: ["<list>", "weigh sources by name, as in news.txt=2,tweets.txt=0.5"],
  },
  Network: {
    neural: ["", "also train a small network to mix in; each flag below implies it"],
    neuralMinutes: ["<n>", "train it for at most this long (default: 60)"],
    neuralTokens: ["<n>", "train it on this many tokens"],
    neuralCheckpoint: ["<file>", "save its progress here, and resume from here"],
  },
  Resources: {
    threads: ["<n>", "use at most this many threads (default: one a core)"],
    memory: ["<size>", "a cap on the process, such as 2GB (default: half the machine's)"],
  },
} satisfies Record<string, Flags>;

type FlagGroup = keyof typeof GROUPS;

const FLAGS: Flags = Object.assign({}, ...Object.values(GROUPS));

function flagName(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Adds whole groups of training flags, or single ones by their names in the config file. */
export function addTrainingFlags(command: Command, wanted: (FlagGroup | ConfigKey)[]): Command {
  for (const [group, flags] of Object.entries(GROUPS)) {
    for (const [key, [placeholder, help]] of Object.entries(flags)) {
      if (!wanted.some((name) => name === group || name === key)) continue;
      command.addOption(new Option(`--${flagName(key)} ${placeholder}`, help).helpGroup(`${group}:`));
      // Any switch that the config file turns on can be turned off again.
      if (placeholder === "" || key === "profanity")
        command.addOption(new Option(`--no-${flagName(key)}`).hideHelp());
    }
  }
  return command;
}

/** Lets the command's training flags come from a config file too. */
export function addConfigFlag(command: Command): Command {
  return command
    .option("-c, --config <file>", `read options from a JSON file (default: ${CONFIG_FILE}, if there is one)`)
    .option("--no-config", `ignore ${CONFIG_FILE}`);
}

/** The command's training options, validated: its flags, over those of the config file that it has flags for. */
export function trainingOptions(command: Command, reporter: Reporter): Config {
  const flags = command.opts();
  const keys = command.options.map((option) => option.attributeName());
  const path = flags.config ?? (keys.includes("config") && existsSync(CONFIG_FILE) && CONFIG_FILE);
  const usedFrom = (values: object): Record<string, unknown> =>
    Object.fromEntries(Object.entries(values).filter(([key]) => key in FLAGS && keys.includes(key)));
  const saved = path === false ? {} : usedFrom(readConfig(path));
  if (path !== false) reporter.note(`Using the options in ${path}`);
  return resolveConfig({ ...saved, ...usedFrom(flags) }, (key) => `--${flagName(key)}`);
}
