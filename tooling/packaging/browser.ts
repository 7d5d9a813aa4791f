import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "@foreword/chromium";
import { serveSite } from "@foreword/site-server";
import { chromium, type Page } from "playwright-core";
import { build, createLogger } from "vite";
import { onTestFinished } from "vitest";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/**
 * Builds a folder's index.html with Vite, and opens it under a policy that forbids eval.
 * `problems` gathers Vite's warnings, which a Node import would cause, and the page's errors.
 */
export async function openWithVite(root: string): Promise<{ page: Page; problems: string[] }> {
  const problems: string[] = [];
  const customLogger = createLogger("error");
  customLogger.warn = customLogger.warnOnce = (message) => problems.push(message);
  await build({ root, configFile: false, customLogger });
  const index = join(root, "dist/index.html");
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><link rel="icon" href="index.html">`;
  writeFileSync(index, readFileSync(index, "utf8").replace("<head>", `<head>${policy}`));

  const site = await serveSite(join(root, "dist"));
  onTestFinished(site.close);
  const browser = await chromium.launch({ executablePath: ensureChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.on("pageerror", ({ message }) => problems.push(message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await page.goto(site.url, { waitUntil: "networkidle" });
  return { page, problems };
}
