import type { Browser, Page } from "playwright-core";
import { SUGGESTIONS } from "./first-visit.ts";

const TEXT =
  "Thanks for the note about the garden. I will call you as soon as we are back from the coast, " +
  "probably on Thursday evening. The weather here has been strange all week, and the children " +
  "would rather read indoors than walk to the harbour. Could you water the tomatoes tomorrow? " +
  "We are looking forward to seeing everyone again at the end of the month. ";
/** About 90 words a minute. */
const KEY_INTERVAL_MS = 130;

/** Runs in the page. Times each key that changes the suggestions, until the frame with them has been painted. */
function recordLatencies(bar: Element): number[] {
  const latencies: number[] = [];
  let pressedAt: number | undefined;
  document.addEventListener("keydown", ({ timeStamp }) => {
    pressedAt = timeStamp;
  });
  new MutationObserver(() => {
    const start = pressedAt;
    pressedAt = undefined;
    if (start === undefined) return;
    // A message posted from a frame's callback is handled once that frame's layout and paint are done.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => latencies.push(performance.now() - start);
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(bar, { characterData: true, childList: true, subtree: true });
  return latencies;
}

/** The least that a page can do for a key, which shows how much of the time is the browser's and the machine's. */
const BARE_PAGE = `
  <textarea aria-label="Your text" rows="8" cols="60"
    oninput="this.nextElementSibling.firstChild.textContent = this.value.slice(-5)"></textarea>
  <div role="group" aria-label="Suggestions"><button></button></div>`;

export interface KeyLatencies {
  /** Milliseconds from key press to painted suggestions, in ascending order. */
  site: number[];
  /** The same for a textarea that only echoes its last letters. */
  bare: number[];
}

export async function keyLatencies(browser: Browser, url: string, slowdown: number): Promise<KeyLatencies> {
  const open = (): Promise<Page> => browser.newPage({ viewport: { width: 1440, height: 900 } });
  const sitePage = await open();
  await sitePage.goto(url);
  await sitePage.getByText("ready offline").waitFor();
  const site = await timeKeys(sitePage, slowdown);
  const barePage = await open();
  await barePage.setContent(BARE_PAGE);
  return { site, bare: await timeKeys(barePage, slowdown) };
}

async function timeKeys(page: Page, slowdown: number): Promise<number[]> {
  await page.getByRole("textbox", { name: "Your text" }).focus();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const recorded = await page.locator(SUGGESTIONS).evaluateHandle(recordLatencies);
  await page.keyboard.type(TEXT, { delay: KEY_INTERVAL_MS });
  const latencies = await recorded.jsonValue();
  await page.close();
  return latencies.sort((a, b) => a - b);
}
