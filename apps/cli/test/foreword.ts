import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

export const FOREWORD = fileURLToPath(new URL("../bin/foreword.js", import.meta.url));

/** Runs the real command, by default in a folder with no config file. */
export async function foreword(args, { input = "", cwd = tmpdir(), env = {} } = {}) {
  const child = spawn(process.execPath, [FOREWORD, ...args], { cwd, env: { ...process.env, ...env } });
  // A command that refuses its flags never reads its input.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, status };
}

/** What a run that must succeed prints. */
export async function output(args, options) {
  const { stdout, stderr, status } = await foreword(args, options);
  expect(status, stderr).toBe(0);
  return stdout;
}

export async function json(args, options) {
  return JSON.parse(await output([...args, "--json"], options));
}

/** The one line that ends a run that must fail. */
export async function refusal(args, options) {
  const { stdout, stderr, status } = await foreword(args, options);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/(^|\n)foreword: (?!Unexpected).+\n$/);
  return stderr.trimEnd().split("\n").at(-1);
}
