import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";

export const SUGGESTIONS = '[aria-label="Suggestions"]';

/** Seconds from asking for the page, with nothing cached, to the frame that shows its first suggestion. */
export async function firstSuggestion(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(async (bar) => {
    while (!document.querySelector(`${bar} button`)) await new Promise(requestAnimationFrame);
    return performance.now();
  }, SUGGESTIONS);
  await page.close();
  return milliseconds / 1000;
}

/** The gzipped bytes of every script that the page and its worker load, and of the page's inline scripts. */
export async function scriptBytes(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const scripts = new Set([`${url}sw.js`]);
  page.context().on("request", (request) => {
    const script = /^[^?#]+\.js/.exec(request.url());
    if (script) scripts.add(script[0]);
  });
  await page.goto(url);
  await page.locator(`${SUGGESTIONS} button`).first().waitFor();
  const inline = await page.locator("script:not([src])").allTextContents();
  await page.close();
  const loaded = await Promise.all([...scripts].map(async (script) => (await fetch(script)).text()));
  return [inline.join(""), ...loaded].reduce((bytes, code) => bytes + gzipSync(code).length, 0);
}
