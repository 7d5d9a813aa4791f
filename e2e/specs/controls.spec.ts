import { expectAccessible } from "../support/accessibility.ts";
import { expect, TypingPage, test } from "../support/typing-page.ts";

test("the number of suggestions runs from 1 to 10, and is remembered", async ({ page, typing }) => {
  await expect(typing.suggestions).toHaveCount(3);
  for (const count of [1, 10]) {
    await page.getByLabel("Number of suggestions").selectOption(String(count));
    await expect(typing.suggestions).toHaveCount(count);
  }
  await typing.reload();
  await expect(typing.suggestions).toHaveCount(10);
});

test("an example or Clear replaces the text, and undo brings it back", async ({ typing }) => {
  for (const [button, text] of [
    ["Thank you so…", "Thank you so "],
    ["Clear", ""],
  ]) {
    await typing.write("my own words");
    await typing.button(button).click();
    await expect(typing.box).toHaveValue(text);
    await typing.page.keyboard.press("ControlOrMeta+z");
    await expect(typing.box).toHaveValue("my own words");
  }
});

test('"Keep writing" adds words after the text', async ({ typing }) => {
  await typing.write("Once upon a");
  await typing.button("Keep writing").click();
  await expect(typing.box).toHaveValue(/^Once upon a \S+ /);
});

test("Copy puts the text on the clipboard", async ({ page, context, typing }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await typing.write("take this along");
  await typing.button("Copy").click();
  await expect(typing.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("take this along");
});

test("saved keystrokes are counted until the box is emptied", async ({ page, typing }) => {
  await typing.write("good mor");
  await typing.suggestion("morning").click();
  await expect(page.getByText("4 keystrokes saved")).toBeVisible();
  await typing.button("Clear").click();
  await expect(page.getByText("0 keystrokes saved")).toBeVisible();
});

test("each tab's draft survives a reload", async ({ context, typing }) => {
  const other = await new TypingPage(await context.newPage()).open();
  await other.write("another draft");
  await typing.write("line one\nThank you so ");
  await typing.reload();
  await other.reload();
  await expect(typing.box).toHaveValue("line one\nThank you so ");
  await expect(other.box).toHaveValue("another draft");
  await expect(typing.suggestion("much")).toBeVisible();
});

test("typed markup stays text everywhere", async ({ page, typing }) => {
  const markup = "<i>Zorblat</i>";
  await typing.settle(`see ${markup}`);
  await page.getByLabel("Words to rank").fill(markup);
  await expect(page.getByRole("table", { name: "Your choices" })).toContainText(/<i>Zorblat<\/i>/i);
  await expect(page.locator("main i")).toHaveCount(0);
});

test("after a megabyte is pasted, typing and suggestions go on", async ({ page, context, typing }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paragraph = `${"The quick brown fox jumps over the lazy dog. ".repeat(10)}\n`;
  await page.evaluate((text) => navigator.clipboard.writeText(text.repeat(2300)), paragraph);
  await typing.box.press("ControlOrMeta+v");
  await page.keyboard.type("good mor");
  await typing.suggestion("morning").click();
  const ending = () => typing.box.evaluate(({ value }) => [value.length > 1e6, value.slice(-13)]);
  await expect.poll(ending).toEqual([true, "good morning "]);
});

test("the page is accessible and fits its width, empty and in full use", async ({ page, typing }) => {
  await expectAccessible(page);
  await typing.startLearning();
  await page.getByLabel("Number of suggestions").selectOption("10");
  await page.getByLabel("Words to rank").fill("to, antidisestablishmentarianism");
  await typing.upload("Open a .fwd file", "empty.fwd", "");
  await typing.settle("Zorblat is ");
  await typing.button("Never suggest this word").click();
  await typing.settle("Zorblat is looking forw");
  await expect(typing.learnedWords.first()).toBeVisible();
  await expect(page.locator(".foreword-phrase")).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
});
