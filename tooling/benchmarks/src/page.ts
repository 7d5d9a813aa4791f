import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findChromium } from "@foreword/chromium";
import { serveSite } from "@foreword/site-server";
import { type Browser, chromium } from "playwright-core";
import { firstSuggestion, scriptBytes } from "./page/first-visit.ts";
import { type KeyLatencies, keyLatencies } from "./page/key-latency.ts";
import { slowLink } from "./page/slow-link.ts";
import { duration, type Findings, figure, size } from "./report.ts";

const SITE = fileURLToPath(new URL("../../../apps/web/out", import.meta.url));
const LINK_BITS_PER_SECOND = 50e6;
const VISITS = 5;

const quantile = (sorted: number[], fraction: number): number =>
  sorted[Math.ceil(fraction * sorted.length) - 1];

async function measure(browser: Browser, url: string, slowUrl: string): Promise<Findings> {
  const bytes = await scriptBytes(browser, url);
  const visits: number[] = [];
  while (visits.length < VISITS) visits.push(await firstSuggestion(browser, slowUrl));
  visits.sort((a, b) => a - b);
  const plain = await keyLatencies(browser, url, 1);
  const slowed = await keyLatencies(browser, url, 4);

  const keyRow = (name: string, { site, bare }: KeyLatencies): string[] => [
    name,
    String(site.length),
    ...[site, bare].flatMap((times) =>
      [0.5, 0.95].map((fraction) => figure(quantile(times, fraction), " ms")),
    ),
    figure(quantile(site, 0.95) / quantile(bare, 0.95), "×"),
  ];
  return {
    tables: [
      {
        title: `Key press to painted suggestions, in Chromium ${browser.version()}`,
        columns: [
          "Processor",
          "Keys",
          "Median",
          "95th percentile",
          "Bare textarea, median",
          "Its 95th",
          "95th against it",
        ],
        rows: [keyRow("Full speed", plain), keyRow("Main thread slowed 4×", slowed)],
      },
      {
        title: "A first visit to the typing page",
        columns: ["Gzipped JavaScript", `First suggestion at 50 Mbit/s, median of ${VISITS}`],
        rows: [[size(bytes), duration(quantile(visits, 0.5))]],
      },
    ],
    targets: [
      {
        measure: "Key to paint, 95th percentile",
        value: quantile(plain.site, 0.95),
        unit: " ms",
        limit: { atMost: 16 },
      },
      {
        measure: "The same, slowed 4×",
        value: quantile(slowed.site, 0.95),
        unit: " ms",
        limit: { atMost: 50 },
      },
      { measure: "Typing page's JavaScript", value: bytes / 1000, unit: " kB", limit: { atMost: 200 } },
      { measure: "First suggestion", value: quantile(visits, 0.5), unit: " s", limit: { atMost: 1.5 } },
    ],
    skipped: [],
    figures: { bytes, visits, plain, slowed },
  };
}

/** Times the built typing page in a real browser. */
export async function page(): Promise<Findings> {
  const executablePath = findChromium();
  if (!executablePath || !existsSync(SITE)) {
    const lack = executablePath
      ? "the site is not built (run pnpm build)"
      : "no Chromium (set CHROMIUM_PATH)";
    return { tables: [], targets: [], skipped: [`the page, ${lack}`], figures: null };
  }
  const browser = await chromium.launch({ executablePath });
  const site = await serveSite(SITE, { basePath: process.env.BASE_PATH });
  const link = await slowLink(site.url, LINK_BITS_PER_SECOND);
  try {
    return await measure(browser, site.url, link.url);
  } finally {
    await browser.close();
    await site.close();
    link.close();
  }
}
