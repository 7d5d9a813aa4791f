import { expectAccessible } from "../support/accessibility.ts";
import { csvOf, expectSoundCharts, figure, problemsOn } from "../support/figures.ts";
import { siteJson } from "../support/site-data.ts";
import { expect, test } from "../support/test.ts";

const { files, total } = siteJson("report.json");
const { detail } = total;
const digits = (number) => number.toLocaleString("en-US");
const barLabels = (chart) => chart.locator("svg title");

test("the page shows the model's corpus, accessibly", async ({ page }) => {
  const problems = problemsOn(page);
  await page.goto("explore/");
  for (const { name, lines } of files) {
    await expect(figure(page, "Size of each file").getByRole("row", { name })).toContainText(digits(lines));
  }
  await expect(figure(page, "Most frequent pairs")).toContainText(`“${detail.top[1][0].text}”`);
  await expectSoundCharts(page);
  expect(problems).toEqual([]);
  await figure(page, "Most frequent words").getByText("Table", { exact: true }).click();
  await expectAccessible(page);
});

test("the top lists follow the length and stop-word switches, in chart, table and CSV", async ({ page }) => {
  await page.goto("explore/");
  const triples = figure(page, "Most frequent triples");
  await expect(barLabels(triples)).toHaveCount(10);
  await page.getByRole("radio", { name: "15" }).check();
  await expect(barLabels(triples)).toHaveCount(15);
  await page.keyboard.press("ArrowRight");
  await page.getByRole("region", { name: "Common words and phrases" }).getByLabel("Without").check();

  const expected = detail.topWithoutStopWords[2];
  await expect(barLabels(triples)).toContainText(expected.map(({ text }) => `${text}: `));
  await triples.getByText("Table", { exact: true }).click();
  await expect(triples.getByRole("row").last()).toContainText(expected[29].text);
  const { text, count } = expected[0];
  expect((await csvOf(triples)).split("\r\n")[1]).toBe(`1,${text},${count},${count}`);
  await expectSoundCharts(page);
});

test("choosing a file redraws its charts, and keeps the switches and the place", async ({ page }) => {
  test.skip(files.length === 1, "a lone file has no list to choose from");
  await page.goto("explore/");
  await page.getByRole("radio", { name: "15" }).check();
  const rare = figure(page, "How often pairs recur");
  await rare.scrollIntoViewIfNeeded();
  const file = files.findLast((one) => one.detail);
  await page.getByLabel("Show").selectOption(file.name);
  await expect(rare).toContainText(digits(file.detail.rarity[1].distinct));
  await expect(barLabels(figure(page, "Most frequent words"))).toHaveCount(15);
  await expect(rare).toBeInViewport();
});

test("the slider gives the words needed for any coverage", async ({ page }) => {
  await page.goto("explore/");
  const slider = page.getByLabel("Share of the text to cover");
  await slider.focus();
  for (const percent of [89, 88]) {
    await page.keyboard.press("ArrowLeft");
    const sentence = new RegExp(`takes ${digits(detail.wordsForCoverage[percent])} of .* cover ${percent}%`);
    await expect(figure(page, "Coverage")).toContainText(sentence);
  }
  await expect(slider).toBeFocused();
});

test("a word's rank and count can be looked up", async ({ page }) => {
  await page.goto("explore/");
  const [{ text, count }] = detail.top[0];
  const answer = `“${text}” is at rank 1 of ${digits(total.distinctWords)}, seen ${digits(count)} times.`;
  await page.getByLabel("Word to look up").fill(text.toUpperCase());
  await expect(figure(page, "Rank and count of a word")).toContainText(answer);
  await expect(page.getByRole("status")).toHaveText(answer);
  await page.getByLabel("Word to look up").fill("zorblat");
  await expect(figure(page, "Rank and count of a word")).toContainText("“zorblat” is not among");
});

test("only the pages with charts load chart code", { tag: "@once" }, async ({ page }) => {
  const loadsCharts = async (path) => {
    const scripts = [];
    const listen = (response) => response.url().endsWith(".js") && scripts.push(response.text());
    page.on("response", listen);
    await page.goto(path, { waitUntil: "networkidle" });
    page.off("response", listen);
    return (await Promise.all(scripts)).some((script) => script.includes("tickFormat"));
  };
  expect(await loadsCharts("./")).toBe(false);
  expect(await loadsCharts("explore/")).toBe(true);
});
