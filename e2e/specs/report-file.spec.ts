import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "../support/accessibility.ts";
import { csvOf, expectSoundCharts, figure, problemsOn } from "../support/figures.ts";

const FOREWORD = fileURLToPath(new URL("../../apps/cli/bin/foreword.js", import.meta.url));

/** Runs `foreword explore` on the files, and opens its page from disk with no network. */
async function openReport(page, files) {
  const [corpus, report] = ["corpus", "report.html"].map((name) => test.info().outputPath(name));
  mkdirSync(corpus);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(corpus, name), text);
  execFileSync(process.execPath, [FOREWORD, "explore", corpus, "-o", report, "--quiet", "--no-config"]);
  const problems = problemsOn(page);
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(report).href);
  return problems;
}

test("the file draws every chart offline, and asks for nothing", async ({ page }) => {
  const problems = await openReport(page, {
    "owls.txt": `${"The barn owl hunts field mice at dusk.\n".repeat(9)}The owl sleeps through the long day.`,
    "ships.txt":
      "International maritime telecommunications standardisation organisations meet at dusk.\n".repeat(4),
  });
  await expect(figure(page, "Most frequent pairs")).toContainText("“at dusk” is seen 13 times");
  await expect(figure(page, "Typical of owls.txt")).toContainText("“owl”");
  await expect(page.locator("figure svg")).toHaveCount(20);
  await expectSoundCharts(page);
  expect(problems).toEqual([]);
  await expectAccessible(page);
});

test("one line makes a sensible report", async ({ page }) => {
  const problems = await openReport(page, { "one.txt": "owls hunt mice" });
  await expect(figure(page, "Size of each file")).toContainText("1 line in 1 file holds 3 words");
  await expect(figure(page, "Most frequent 5-grams")).toContainText("There are no 5-grams");
  await expect(page.getByLabel("Show")).toHaveCount(0);
  await expectSoundCharts(page);
  expect(problems).toEqual([]);
  await expectAccessible(page);
});

test("hundreds of files are all listed, and any can be chosen", async ({ page }) => {
  const word = (index) => `w${String.fromCharCode(97 + (index % 26), 97 + (index % 23))}`;
  const chapter = (file) => Array.from({ length: 30 + file }, (_, at) => word(at * at + file * at)).join(" ");
  const chapters = Array.from({ length: 300 }, (_, file) => [`chapter ${file}.txt`, chapter(file)]);
  const problems = await openReport(page, { ...Object.fromEntries(chapters), "digits.txt": "1 2 3" });
  await expect(figure(page, "Size of each file").locator("tbody tr")).toHaveCount(302);
  await expectSoundCharts(page);

  await page.getByLabel("Typical words of").selectOption("chapter 299.txt");
  await expect(figure(page, "Typical of chapter 299.txt")).toBeVisible();
  await page.getByLabel("Show").selectOption("chapter 0.txt (summary only)");
  await expect(figure(page, "Length of lines")).toContainText("The median line has 30 words");
  await expect(page.getByText("raise --report-size")).toBeVisible();
  await page.getByLabel("Show").selectOption("digits.txt (summary only)");
  await expect(page.getByText("This file has no words to chart.")).toBeVisible();
  await expectSoundCharts(page);
  expect(problems).toEqual([]);
});

test("markup and formulas in names and text stay text", { tag: "@once" }, async ({ page }) => {
  // Windows allows no angle brackets in a file name.
  const markup =
    process.platform === "win32" ? "&lt;b&gt;.txt" : "<!--<script><img src=x onerror=alert(1)>.txt";
  const problems = await openReport(page, {
    [markup]: "</script><img src=x onerror=alert(1)> owls hunt",
    "=1+1.txt": "=cmd|calc @owls naïve constructor",
  });
  const sizes = figure(page, "Size of each file");
  await expect(sizes.getByRole("rowheader", { name: markup })).toBeVisible();
  await page.getByLabel("Word to look up").fill("<img/src=x>");
  await expect(figure(page, "Rank and count of a word")).toContainText("“<img/src=x>” is not among");
  await expect(page.locator("img")).toHaveCount(0);
  expect(problems).toEqual([]);
  expect(await csvOf(sizes)).toContain(`\r\n"'=1+1.txt",`);
  expect(await csvOf(figure(page, "Cloud of words"))).toMatch(/^\ufeffText,Count\r\n.*naïve,1\r\n/s);
});
