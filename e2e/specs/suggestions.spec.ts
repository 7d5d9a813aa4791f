import { expect, test } from "../support/typing-page.ts";

test("the next word is for the phrase as typed, with or without a final space", async ({ page, typing }) => {
  for (const text of ["Call me as soon as", "Write as soon as "]) {
    await typing.box.clear();
    await expect(page.getByText("to start a sentence")).toBeVisible();
    await typing.box.pressSequentially(text);
    await expect(page.getByText(/after “.*as soon as”/)).toBeVisible();
    await expect(page.getByRole("table", { name: "Top candidates" })).toContainText("possible");
    await expect(typing.nextWord).toHaveText(await page.getByRole("rowheader").first().innerText());
  }
  await typing.write("as soon as ");
  await typing.suggestion("possible").click();
  await expect(typing.box).toHaveValue("as soon as possible ");
});

test("the chart gives each candidate's probability and order, with bars to scale", async ({
  page,
  typing,
}) => {
  await typing.settle("Thank you so ");
  const chart = page.getByRole("table", { name: "Top candidates" });
  await expect(chart.getByRole("row").nth(1)).toHaveText(/^much\d+%[2-5]-gram$/);
  const widths = await chart.locator(".bar").evaluateAll((bars) => bars.map((bar) => bar.clientWidth));
  expect(widths).toHaveLength(8);
  expect(widths).toEqual(widths.toSorted((a, b) => b - a));
  expect(widths[0]).toBeGreaterThan(2 * widths[7]);
});

test("completions follow context, forgive typos and keep the typed style", async ({ typing }) => {
  for (const [text, word] of [
    ["good mor", "morning"],
    ["see you tommor", "tomorrow"],
    ["you will recieve", "receive"],
    ["in the Gard", "Garden"],
    ["in the GARD", "GARDEN"],
    ["I couldn’", "couldn’t"],
    ["and theyv", "they've"],
    ["in New yo", "York"],
    ["Thank you so| and goodbye", "so"],
  ]) {
    await typing.write(text);
    await expect(typing.suggestion(word), text).toBeVisible();
  }
});

test("nothing is corrected unasked", async ({ typing }) => {
  await typing.box.pressSequentially("you will recieve");
  await expect(typing.suggestion("receive")).toBeVisible();
  await typing.box.pressSequentially(" it.");
  await expect(typing.box).toHaveValue("you will recieve it.");
});

test("capitals start a sentence, which an abbreviation does not end", async ({ typing }) => {
  await typing.settle("Bring fruit. ");
  await expect(typing.suggestions).toHaveText(Array(3).fill(/^[A-Z]/));
  await typing.settle("Bring fruit, e.g. ");
  await expect(typing.suggestions).toHaveText(Array(3).fill(/^([a-z]|I\b)/));
});

test("extra spaces change nothing", async ({ typing }) => {
  await typing.settle("see you ");
  const words = await typing.suggestions.allTextContents();
  await typing.settle("and th");
  await typing.settle("see you   ");
  await expect(typing.suggestions).toHaveText(words);
});

test("a name is offered once it is in the text, and goes with the text", async ({ typing }) => {
  await typing.write("I met Zorblat today. Then Zo");
  await expect(typing.suggestion("Zorblat")).toBeVisible();
  await typing.settle("Then Zor");
  await expect(typing.suggestion("Zorblat")).toBeHidden();
});

test("a confident model offers a phrase, by button or by key", async ({ page, typing }) => {
  const phrase = page.locator(".foreword-phrase");
  for (const take of [() => phrase.click(), () => typing.box.press("Alt+Enter")]) {
    await typing.write("I am looking forw");
    await expect(phrase).toHaveText(/^forward to( \S+)?$/);
    const words = await phrase.textContent();
    await take();
    await expect(typing.box).toHaveValue(`I am looking ${words} `);
  }
});

test('"Why this word?" shows the backoff path and each share', async ({ page, typing }) => {
  await typing.settle("Zorblat came as soon as ");
  await page.getByLabel("Word to explain").selectOption({ label: "possible" });
  const steps = page.getByRole("list", { name: "Backoff path" }).getByRole("listitem");
  await expect(steps.filter({ hasText: "Found:" })).toHaveText(/-gram .*soon as possible Found: [\d.]+%/);
  await expect(steps.last()).toHaveText(/1-gram\s+possible/);

  await typing.settle("Zorblat came. Then Zorb");
  const shares = page.getByRole("list", { name: "Shares" }).getByRole("listitem");
  await expect(steps.last()).toHaveText(/Zorblat Word not in the model/);
  await expect(shares.last()).toHaveText(/^The text so far (>?9\d|100)%$/);
});

test("multiple choice ranks the user's words after the text", async ({ page, typing }) => {
  const ranked = page.getByRole("table", { name: "Your choices" }).getByRole("rowheader");
  await page.getByLabel("Words to rank").fill("qzxv, coffee, possible");
  await typing.write("as soon as");
  await expect(ranked).toHaveText(["possible", "coffee", "qzxv"]);
  await typing.write("a cup of");
  await expect(ranked).toHaveText(["coffee", "possible", "qzxv"]);

  await page.getByLabel("Words to rank").fill([..."abcdefghijklmnopqrstu"].join(" "));
  await expect(typing.alert).toHaveText("Give at most 20 words.");
});

test("a blocked word stays away in any case and across visits, until it is allowed", async ({
  page,
  typing,
}) => {
  const block = async () => {
    await typing.settle("good mor");
    await expect(page.getByLabel("Word to explain")).toHaveValue(/morning/);
    await typing.button("Never suggest this word").click();
    await expect(typing.suggestion("morning")).toBeHidden();
  };
  await block();
  await typing.button("Undo").click();
  await expect(typing.suggestion("morning")).toBeVisible();

  await block();
  await typing.reload();
  await typing.settle("GOOD MORNIN");
  await expect(typing.suggestion("MORNINGS")).toBeVisible();
  await expect(typing.suggestion("MORNING")).toBeHidden();
  await typing.button("Allow morning").click();
  await expect(typing.suggestion("MORNING")).toBeVisible();
});
