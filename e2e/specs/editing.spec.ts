import { expect, TypingPage, test } from "../support/typing-page.ts";

test("the best word is ghost text, which Tab accepts", async ({ typing }) => {
  await typing.box.pressSequentially("good mor");
  await expect(typing.ghost).toHaveText("ning");
  await expect(typing.box).toHaveValue("good mor");
  await typing.box.press("Tab");
  await expect(typing.box).toHaveValue("good morning ");
  await expect(typing.box).toBeFocused();
});

test("a shortcut picks another suggestion", async ({ typing }) => {
  await typing.settle("I want to ");
  const third = typing.suggestions.nth(2);
  const word = await third.textContent();
  await typing.box.press(await third.getAttribute("aria-keyshortcuts"));
  await expect(typing.box).toHaveValue(`I want to ${word} `);
});

test("accepting inside a word leaves no tail", async ({ page, typing }) => {
  await page.getByLabel("Number of suggestions").selectOption("10");
  await typing.write("a gar|bage shed");
  await expect(typing.ghost).toBeEmpty();
  await typing.suggestion("garden").click();
  await expect(typing.box).toHaveValue("a garden shed");
});

test("no space lands before punctuation, or twice", async ({ typing }) => {
  for (const [key, text] of [
    ["?", "see you later?"],
    [" ", "see you later "],
  ]) {
    await typing.write("see you late");
    await typing.suggestion("later").click();
    await typing.page.keyboard.type(key);
    await expect(typing.box).toHaveValue(text);
  }
});

for (const [typed, word] of [
  ["good mor", "morning"],
  ["Thank you so ", "much"],
  ["see you tommor", "tomorrow"],
]) {
  test(`undo takes back "${word}" alone, and earlier history is intact`, async ({ typing }) => {
    await typing.box.pressSequentially(typed);
    await typing.suggestion(word).click();
    const accepted = await typing.box.inputValue();
    await typing.box.press("x");
    for (const text of [accepted, typed]) {
      await typing.box.press("ControlOrMeta+z");
      await expect(typing.box).toHaveValue(text);
    }
    await expect(typing.suggestion(word)).toBeVisible();
    for (const _ of typed) await typing.box.press("ControlOrMeta+z");
    await expect(typing.box).toHaveValue("");
  });
}

test("an input method's own key accepts nothing", async ({ page, context, typing }) => {
  await typing.settle("good mor");
  const session = await context.newCDPSession(page);
  await typing.box.evaluate((box) => box.addEventListener("keydown", (event) => (box.title = event.keyCode)));
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Tab",
    windowsVirtualKeyCode: 229,
  });
  await expect(typing.box).toHaveAttribute("title", "229");
  await expect(typing.box).toHaveValue("good mor");
});

test("suggestions go on during composition, and taking one ends it", async ({ page, context, typing }) => {
  const session = await context.newCDPSession(page);
  const compose = (text) =>
    session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await typing.box.focus();
  await compose("tomo");
  await typing.suggestions.filter({ hasText: /^tomorrow$/i }).click();
  await expect(typing.box).toHaveValue(/^tomorrow $/i);
  await compose("n");
  await expect(typing.box).toHaveValue(/^tomorrow n$/i);
});

test("Tab is no trap: Esc then Tab, Shift+Tab, and Tab in an empty box all leave", async ({ typing }) => {
  await typing.box.press("Tab");
  await expect(typing.suggestions.first()).toBeFocused();
  for (const keys of [["Escape", "Tab"], ["Shift+Tab"]]) {
    await typing.settle("good mor");
    for (const key of keys) await typing.page.keyboard.press(key);
    await expect(typing.box).not.toBeFocused();
    await expect(typing.box).toHaveValue("good mor");
    await expect(typing.ghost).toBeEmpty();
  }
});

test("a suggestion can be reached and pressed by keyboard", async ({ typing }) => {
  await typing.settle("good mor");
  for (const key of ["Escape", "Tab", "Enter"]) await typing.page.keyboard.press(key);
  await expect(typing.box).toHaveValue("good morning ");
  await expect(typing.box).toBeFocused();
});

test("ten quick keys make one polite announcement", async ({ page }) => {
  // The test moves the clock, so the keys are quick however busy the machine is.
  await page.clock.install();
  const typing = await new TypingPage(page).open();
  const region = page.locator(".foreword-announcer");
  await expect(region).toHaveAttribute("aria-live", "polite");
  await page.clock.pauseAt(Date.now() + 600_000);
  await typing.box.pressSequentially("Tha");
  await region.evaluate((element) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(element.textContent)).observe(element, { childList: true });
  });
  for (const key of "nk you so ") {
    await page.clock.runFor(150);
    await page.keyboard.type(key);
  }
  await expect(typing.suggestion("much")).toBeVisible();
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => window.heard)).toEqual([expect.stringContaining("much")]);
});

test.describe("above a phone's keyboard", () => {
  test.use({ viewport: { width: 360, height: 320 }, hasTouch: true });

  test("the targets are large and in view, and a tap keeps the focus", async ({ typing }) => {
    await typing.settle("good mor");
    await expect(typing.box).toBeInViewport({ ratio: 1 });
    for (const suggestion of await typing.suggestions.all()) {
      await expect(suggestion).toBeInViewport({ ratio: 1 });
      const { width, height } = await suggestion.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await typing.box.evaluate((box) => box.addEventListener("blur", () => (box.title = "blurred")));
    await typing.suggestion("morning").tap();
    await expect(typing.box).toHaveValue("good morning ");
    await expect(typing.box).toBeFocused();
    await expect(typing.box).not.toHaveAttribute("title");
  });
});
