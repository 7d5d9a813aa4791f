import { InvalidArgumentError, Option } from "commander";

export interface CommonFlags {
  json?: boolean;
  quiet?: boolean;
  model?: string;
}

export const INPUTS_HELP = "text files, folders, quoted globs, .gz or .zip archives, or - for standard input";

export function jsonFlag(): Option {
  return new Option("--json", "print only JSON on standard output");
}

export function quietFlag(): Option {
  return new Option("-q, --quiet", "show no progress or notes");
}

export function modelFlag(): Option {
  return new Option("-m, --model <file>", "the model to use (default: the shipped English model)");
}

export function positiveInteger(text: string): number {
  if (/^0*[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 up.");
}

export function commaList(text: string): string[] {
  const items = text.split(",").flatMap((item) => item.trim() || []);
  if (items.length > 0) return items;
  throw new InvalidArgumentError("Give a list with commas between its items.");
}
