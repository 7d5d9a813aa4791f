import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const FOREWORD = createRequire(import.meta.url).resolve("@foreword/cli/bin/foreword.js");

/** Ends a script that fails with one line, not a stack trace. */
export function fail(error: Error): never {
  console.error(error.message);
  process.exit(1);
}

/** Runs a command with `--json`, and returns that JSON made compact. Its notes and errors go to the terminal. */
export function foreword(cwd: string, args: string[]): string {
  const { status, stdout } = spawnSync(process.execPath, [FOREWORD, ...args, "--json"], {
    cwd,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) throw new Error(`foreword ${args[0]} failed.`);
  return `${JSON.stringify(JSON.parse(stdout))}\n`;
}
