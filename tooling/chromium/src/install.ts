import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { findChromium } from "./find.ts";

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "inherit", env }).status === 0;
}

function install(): void {
  const isRoot = process.getuid?.() === 0;
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  const cli = join(playwright, "cli.js");
  console.error("No Chromium found. Installing Playwright's own.");
  if (run(process.execPath, cli, "install", "--no-shell", "chromium")) {
    if (isRoot) run(process.execPath, cli, "install-deps", "chromium");
  } else if (isRoot) {
    console.error("That failed. Installing Debian's package.");
    if (run("apt-get", "update")) run("apt-get", "install", "--yes", "--no-install-recommends", "chromium");
  }
}

/** The path of a Chromium, which is installed first if this machine has none. */
export function ensureChromium(): string {
  if (!findChromium()) install();
  const path = findChromium();
  if (path) return path;
  throw new Error(
    "Could not install Chromium. Install Chromium or Chrome, and set CHROMIUM_PATH to its program.",
  );
}
