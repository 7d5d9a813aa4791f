import { clearProgress } from "./progress.ts";

export function print(text: string): void {
  clearProgress();
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}
