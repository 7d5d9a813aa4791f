import { isUtf8 } from "node:buffer";
import { loadPredictor, type Suggestion } from "@foreword/predictor";
import { type Command, Option } from "commander";
import { UsageError } from "../errors.ts";
import { type CommonFlags, commaList, jsonFlag, modelFlag, positiveInteger } from "../flags.ts";
import { formatTable } from "../format.ts";
import { openModel } from "../model-file.ts";
import { print, printJson } from "../print.ts";

interface PredictFlags extends CommonFlags {
  k?: number;
  among?: string[];
  complete?: boolean;
  adapt: boolean;
  neural: boolean;
}

const EXAMPLES = `
Examples:
  foreword predict "as soon as"
  foreword predict "a case of" --among beer,soda,cheese
  foreword predict "see you tomor" --complete
  foreword predict --json < phrases.txt`;

export function define(command: Command): void {
  command
    .argument("[text...]", "the text so far; without it, each line of standard input is answered on one line")
    .addOption(modelFlag())
    .option("-k <n>", "how many words to give (default: 3, or all of --among)", positiveInteger)
    .option("--among <words>", "rank these words, given with commas between them", commaList)
    .addOption(new Option("--complete", "complete the last word, forgiving typos").conflicts("among"))
    .option("--no-adapt", "do not favour words from the text itself")
    .option("--no-neural", "leave out the model's network")
    .addOption(jsonFlag())
    .addHelpText("after", EXAMPLES)
    .action(predict);
}

async function predict(words: string[], flags: PredictFlags): Promise<void> {
  const { k, among, adapt, neural } = flags;
  const predictor = await openModel(flags.model, (bytes) => loadPredictor(bytes, { adapt, neural }));
  const answer = (text: string): Suggestion[] => {
    if (among) return predictor.score(text, among).slice(0, k);
    return flags.complete ? predictor.suggest(text, { k }) : predictor.predict(text, { k });
  };

  const text = words.join(" ");
  if (words.length === 0 || text === "-") {
    for await (const phrase of phrases()) {
      const suggestions = answer(phrase);
      print(flags.json ? JSON.stringify(suggestions) : suggestions.map(({ word }) => word).join("\t"));
    }
  } else if (flags.json) printJson(answer(text));
  else print(suggestionTable(answer(text), predictor.info.probabilistic));
}

/** Yields each line as it arrives, so that another program can ask and wait for the answer. */
async function* phrases(): AsyncIterable<string> {
  const { createInterface } = await import("node:readline");
  if (process.stdin.isTTY) console.error("Type a phrase and press Enter. Ctrl-C ends.");
  let lineNumber = 0;
  // Latin-1 passes the bytes through unchanged, where UTF-8 would hide the bad ones.
  for await (const line of createInterface({
    input: process.stdin.setEncoding("latin1"),
    crlfDelay: Infinity,
  })) {
    const bytes = Buffer.from(line, "latin1");
    lineNumber++;
    if (!isUtf8(bytes))
      throw new UsageError(`Line ${lineNumber} of standard input is not UTF-8. Send it as UTF-8.`);
    yield bytes.toString();
  }
}

function suggestionTable(suggestions: Suggestion[], probabilistic: boolean): string {
  const rows = suggestions.map(({ word, probability, order }) => [
    word,
    probabilistic ? percent(probability) : probability.toPrecision(3),
    order > 0 ? `${order}-gram` : "not in the model",
  ]);
  return formatTable([["word", probabilistic ? "probability" : "score", "found as"], ...rows]);
}

function percent(probability: number): string {
  const value = 100 * probability;
  if (value >= 1) return `${value.toFixed(1)}%`;
  return value >= 0.0001 ? `${value.toPrecision(2)}%` : "<0.0001%";
}
