import { readFileSync } from "node:fs";
import { loadPredictor } from "@foreword/predictor";
import { expectAccessible } from "../support/accessibility.ts";
import { csvOf, expectSoundCharts, figure, problemsOn } from "../support/figures.ts";
import { siteDataPath, siteJson } from "../support/site-data.ts";
import { expect, test } from "../support/test.ts";

const predictor = await loadPredictor(readFileSync(siteDataPath("model.fwd")));
const { info } = predictor;
const region = (page, name) => page.getByRole("region", { name });
const continuations = (text) => predictor.continuations(text, { k: 12 }).map(({ word }) => word);

test("the page is sound and accessible", async ({ page }) => {
  const problems = problemsOn(page);
  await page.goto("model/");
  await expect(figure(page, "What can come next")).toBeVisible();
  await expectSoundCharts(page);
  expect(problems).toEqual([]);
  await expectAccessible(page);
});

test("the diagram, sizes and training are the model's own", { tag: "@once" }, async ({ page }) => {
  await page.goto("model/");
  const diagram = region(page, "How a prediction is made");
  const text = (await diagram.locator(".step-text").innerText()).replace(/\s*\?$/, "");
  await expect(diagram.locator(".step-offers b")).toHaveText(predictor.predict(text).map(({ word }) => word));

  const rows = (await csvOf(figure(page, "N-grams of each order"))).trim().split("\r\n").slice(1);
  expect(rows.map((row) => row.split(",").slice(0, 3).map(Number))).toEqual(
    info.levels.map(({ order, ngrams, bytes }) => [order, ngrams, bytes]),
  );
  await expect(figure(page, "Where the bytes go")).toContainText(info.bytes.toLocaleString("en-US"));
  const training = region(page, "How it was trained");
  await expect(training).toContainText(info.provenance.tokens.toLocaleString("en-US"));
  await expect(training.getByRole("rowheader")).toHaveText(info.provenance.sources.map(({ name }) => name));
});

test("accuracy and comparisons are shown as measured, or said to be missing", { tag: "@once" }, async ({
  page,
}) => {
  await page.goto("model/");
  const [evaluation, course, comparison] = ["evaluation", "course", "comparison"].map((name) =>
    siteJson(`${name}.json`),
  );
  const accuracy = region(page, "How accurate it is");
  const measured = [evaluation, course].filter(Boolean);
  await expect(accuracy.getByRole("figure")).toContainText(
    measured.map(({ top3 }) => `${+top3.toFixed(1)}%`),
  );
  await expect(accuracy.getByText("has not been measured")).toHaveCount(measured.length > 0 ? 0 : 1);

  const compared = region(page, "How other choices compare");
  await expect(compared.locator("tbody tr")).toContainText(
    comparison?.rows.map(({ score }) => score.toFixed(2)) ?? [],
  );
  await expect(compared.getByText("No methods were compared")).toHaveCount(comparison ? 0 : 1);

  const network = region(page, "The neural network’s share");
  await expect(network).toHaveCount(info.networkBytes > 0 ? 1 : 0);
  await expect(network.getByRole("figure", { name: /^With and without/ })).toContainText(
    measured.flatMap(({ withoutNetwork }) => withoutNetwork?.score.toFixed(2) ?? []),
  );
});

test("a context's continuations can be browsed", async ({ page }) => {
  await page.goto("model/");
  const context = page.getByLabel("Context");
  const words = page.getByRole("group", { name: "Follow a word" }).getByRole("button");
  await context.fill("as soon as");
  await expect(words).toHaveText(continuations("as soon as"));
  const [, second] = continuations("as soon as");
  await words.nth(1).click();
  await expect(context).toHaveValue(`as soon as ${second}`);
  await expect(words).toHaveText(continuations(`as soon as ${second}`));
  await page.getByRole("button", { name: "Drop the last word" }).click();
  await page.getByRole("button", { name: "Drop the first" }).click();
  await expect(figure(page, "What can come next")).toContainText(`“${continuations("soon as")[0]}” leads`);
});

test("a model that fails to load is reported, and the figures stay", { tag: "@once" }, async ({ page }) => {
  await page.context().route("**/*.fwd", (route) => route.fulfill({ status: 404 }));
  await page.goto("model/");
  await expect(region(page, "Browse its phrases").getByRole("alert")).toContainText("did not load");
  await expect(figure(page, "Where the bytes go").getByRole("img")).toBeVisible();
});
