import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";

// The binding alone, on a bare page, with sources whose timing the test controls.
const [{ text: binding }] = buildSync({
  stdin: {
    contents: 'export * from "@foreword/textbox"',
    resolveDir: fileURLToPath(new URL(".", import.meta.url)),
  },
  bundle: true,
  globalName: "foreword",
  write: false,
}).outputFiles;

test.beforeEach(async ({ page }) => {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <div style="margin: 37px 11px; position: relative"><label>Note
      <textarea style="display: block; width: 230.6px; height: 90px; padding: 7px; font: 17px/1.4 serif"></textarea>
    </label></div><a href="#next">Next</a>`);
  await page.addScriptTag({ content: binding });
});

const attachFixed = (page, words) =>
  page.evaluate((words) => {
    const source = { suggest: () => words.map((word) => ({ word })) };
    window.box = foreword.attachTextbox(document.querySelector("textarea"), source);
  }, words);

/** Each question waits in `window.answer[text]` for the test to answer it. */
const attachSlow = (page) =>
  page.evaluate(() => {
    window.answer = {};
    const suggest = (text) =>
      new Promise((resolve) => {
        window.answer[text] = (word) => resolve([{ word }]);
      });
    foreword.attachTextbox(document.querySelector("textarea"), { suggest });
  });

const answer = (page, text, word) => page.evaluate(([text, word]) => window.answer[text](word), [text, word]);
const area = (page) => page.getByRole("textbox", { name: "Note", exact: true });
const buttons = (page) => page.getByRole("group", { name: "Suggestions" }).getByRole("button");

test("one call gives a textarea its own bar, and detach removes every trace", async ({ page }) => {
  const before = await page.locator("body").innerHTML();
  await attachFixed(page, ["owls", "<b>mice</b>"]);
  await expect(buttons(page)).toHaveText(["owls", "<b>mice</b>"]);
  await buttons(page).first().click();
  await expect(area(page)).toHaveValue("owls ");

  await page.evaluate(() => window.box.detach());
  expect(await page.locator("body").innerHTML()).toBe(before);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link")).toBeFocused();
});

test("a late answer is dropped", async ({ page }) => {
  await attachSlow(page);
  await area(page).pressSequentially("ab");
  await answer(page, "ab", "about");
  await answer(page, "a", "and");
  await expect(buttons(page)).toHaveText(["about"]);
});

test("Tab pressed ahead of the answer takes that answer, not the word still on show", async ({ page }) => {
  await attachSlow(page);
  await area(page).press("a");
  await answer(page, "a", "and");
  await area(page).press("b");
  await area(page).press("Tab");
  await expect(area(page)).toHaveValue("ab");
  await answer(page, "ab", "about");
  await expect(area(page)).toHaveValue("about ");
});

test("a failing source is reported and typing goes on", async ({ page }) => {
  await page.evaluate(() => {
    const source = { suggest: () => Promise.reject(new Error("no model")) };
    const onError = (error) => Object.assign(document, { title: error.message });
    foreword.attachTextbox(document.querySelector("textarea"), source, { onError });
  });
  await area(page).pressSequentially("still here");
  await expect(area(page)).toHaveValue("still here");
  await expect(page).toHaveTitle("no model");
});

test("a read-only textarea gets no suggestions", async ({ page }) => {
  await attachFixed(page, ["owls"]);
  await area(page).evaluate((element) => {
    element.readOnly = true;
    window.box.refresh();
  });
  await expect(buttons(page)).toHaveCount(0);
});

for (const [name, text] of [
  ["on the first line", "an o"],
  ["after wrapped lines", "words that run on well past the end of one line, an o"],
  ["in a scrolled box", `${"a line\n".repeat(12)}an o`],
]) {
  test(`the ghost is drawn where the typed letters would be, ${name}`, async ({ page }) => {
    await attachFixed(page, ["owl"]);
    await area(page).pressSequentially(text);
    await expect(page.locator(".foreword-ghost")).toHaveText("wl");
    const ghost = await page.locator(".foreword-ghost").boundingBox();
    await page.keyboard.type("wl");
    // Where the ghost's "w" met its "l", the real two must now meet.
    const offset = await page.evaluate(
      ({ x, y, width, height }) => document.caretPositionFromPoint(x + width * 0.72, y + height / 2).offset,
      ghost,
    );
    expect(offset).toBe(text.length + 1);
  });
}
