import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";

export function figure(page: Page, name: string | RegExp): Locator {
  return page.getByRole("figure", { name, exact: true });
}

/** The file that a figure's button saves. */
export async function csvOf(chart: Locator): Promise<string> {
  const download = chart.page().waitForEvent("download");
  await chart.getByRole("button", { name: /^Download CSV/ }).click();
  return readFile(await (await download).path(), "utf8");
}

/** Gathers script errors and policy violations from now on. */
export function problemsOn(page: Page): string[] {
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type()) && !message.text().includes("Service Worker")) {
      problems.push(message.text());
    }
  });
  return problems;
}

/** Every chart is drawn, with a sentence, a table, a CSV and labelled axes, and no text spills out of its card. */
export async function expectSoundCharts(page: Page): Promise<void> {
  await expect(page.locator(".chart-drawing:not(:has(svg))")).toHaveCount(0);
  const faults = await page.locator("figure.chart").evaluateAll((charts) =>
    charts.flatMap((chart) => {
      const title = chart.querySelector("h3")?.textContent ?? "";
      const svg = chart.querySelector("svg");
      const card = (chart.closest(".chart-panel") ?? chart).getBoundingClientRect();
      const spills = [...chart.querySelectorAll("text")].some((text) => {
        const { left, right, width } = text.getBoundingClientRect();
        return width > 0 && (left < card.left || right > card.right);
      });
      const checks = {
        sentence: chart.querySelector("figcaption p")?.textContent?.endsWith("."),
        numbers: !/NaN|undefined|Infinity|∞/.test(chart.innerHTML),
        table: !svg || (chart.querySelector("tbody tr") && chart.querySelector(".chart-csv")),
        axes:
          !svg ||
          title.startsWith("Cloud") ||
          svg.querySelectorAll('[data-part$="-axis label"]').length === 2,
        fit: !spills,
      };
      return Object.entries(checks).flatMap(([check, passed]) => (passed ? [] : [`${title}: ${check}`]));
    }),
  );
  expect(faults).toEqual([]);
  const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(pageWidth).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
