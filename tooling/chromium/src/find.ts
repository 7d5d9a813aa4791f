import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** The browser named by CHROMIUM_PATH, else one on PATH, else Playwright's own if it is installed. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (env.CHROMIUM_PATH) {
    if (existsSync(env.CHROMIUM_PATH)) return env.CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH is ${env.CHROMIUM_PATH}, which does not exist. Correct it or unset it.`);
  }
  const onPath = COMMANDS.flatMap((command) => which.sync(command, { nothrow: true, path: env.PATH }) ?? []);
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}
