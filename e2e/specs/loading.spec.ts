import { expectAccessible } from "../support/accessibility.ts";
import { owlModel } from "../support/models.ts";
import { expect, TypingPage, test } from "../support/typing-page.ts";

const OPEN = "Open a .fwd file";

test("typing works while the model loads, and progress is shown", async ({ page, context }) => {
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route("**/*.fwd", (route) => released.then(() => route.continue()));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  const typing = new TypingPage(page);
  await typing.box.pressSequentially("Thank you so ");
  await expect(page.getByRole("progressbar", { name: "Loading the model" })).toBeVisible();
  await expectAccessible(page);

  release();
  await expect(typing.suggestion("much")).toBeVisible();
  await expect(typing.box).toHaveValue("Thank you so ");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

const half = (bytes) => Buffer.from(bytes.subarray(0, bytes.length >> 1));

for (const [fault, serve, cause] of [
  [
    "a web page",
    (route) => route.fulfill({ body: "<!DOCTYPE html><title>Sign in</title>" }),
    /HTML|web page/,
  ],
  [
    "a Git LFS pointer",
    (route) => route.fulfill({ body: "version https://git-lfs.github.com/spec/v1\n" }),
    /LFS/,
  ],
  [
    "half a file",
    async (route) => route.fulfill({ body: half(await owlModel()) }),
    /cut|truncated|incomplete/i,
  ],
  ["missing", (route) => route.fulfill({ status: 404 }), /404/],
]) {
  test(`when the model is ${fault}, the page says so and the box still types`, async ({ page, context }) => {
    await context.route("**/*.fwd", serve);
    await page.goto("./");
    const typing = new TypingPage(page);
    await expect(typing.alert).toContainText(cause);
    await typing.box.pressSequentially("still typing");
    await typing.box.press("Tab");
    await expect(typing.box).toHaveValue("still typing");
    await expect(typing.box).not.toBeFocused();
  });
}

/** Serves the real script, and takes away a built-in that both workers use as their modules load. */
async function withoutFeature(route) {
  const script = await (await route.fetch()).text();
  await route.fulfill({ contentType: "text/javascript", body: `FinalizationRegistry = null; ${script}` });
}

for (const [fault, serve] of [
  ["does not arrive", (route) => route.abort()],
  ["throws as it starts", withoutFeature],
]) {
  test(`a predictor's worker that ${fault} is reported`, async ({ page, context }) => {
    await context.route(/worker/, serve);
    await page.goto("./");
    const typing = new TypingPage(page);
    await expect(typing.alert).toContainText("did not start");
    await typing.upload(OPEN, "owls.fwd", await owlModel());
    await expect(typing.alert.last()).toContainText(/owls.fwd was not opened.*did not start/);
  });

  test(`a store's worker that ${fault} is reported, and tried again`, async ({ page, context }) => {
    const typing = await new TypingPage(page).open();
    await context.route(/worker/, serve);
    await typing.startLearning();
    await typing.upload("Import a word list", "names.txt", "Zorblat");
    await expect(typing.alert).toContainText("did not start");

    await context.unroute(/worker/);
    await typing.upload("Import a word list", "names.txt", "Zorblat");
    await expect(typing.learnedWords).toHaveText([/Zorblat/]);
    await expect(typing.alert).toBeHidden();
  });
}

test("the user's own model predicts until the built-in one is chosen again", async ({ page, typing }) => {
  await typing.write("Owls hunt ");
  await typing.upload(OPEN, "owls.fwd", await owlModel());
  await expect(typing.nextWord).toHaveText("zebras");
  await expect(page.getByText("owls.fwd")).toBeVisible();
  await typing.button("Use the built-in model").click();
  await expect(typing.nextWord).not.toHaveText("zebras");
});

test("an own model that fails is reported, and the one in use stays", async ({ typing }) => {
  await typing.upload(OPEN, "owls.fwd", await owlModel());
  await typing.write("Owls hunt ");
  await expect(typing.nextWord).toHaveText("zebras");
  await typing.upload(OPEN, "broken.fwd", half(await owlModel()));
  await expect(typing.alert).toContainText("broken.fwd was not opened");
  await typing.write("Owls hunt ze");
  await expect(typing.suggestion("zebras")).toBeVisible();
});

test("a model that gives scores shows no percentage", async ({ page, typing }) => {
  await typing.upload(OPEN, "owls.fwd", await owlModel({ method: "stupid-backoff" }));
  await typing.write("Owls hunt ");
  await page.getByLabel("Words to rank").fill("moths zebras");
  await expect(page.getByRole("columnheader", { name: "Score" })).toHaveCount(2);
  await expect(page.getByRole("list", { name: "Backoff path" })).toContainText("zebras Found: 0.");
  await expect(page.getByRole("main")).not.toContainText("%");
});

test.describe("a model with a network", () => {
  const withNetwork = () => owlModel({ neural: { tokens: 20_000 } });
  const shares = (page) => page.getByRole("list", { name: "Shares" });

  test("shows the network's share", async ({ page, typing }) => {
    await typing.upload(OPEN, "owls.fwd", await withNetwork());
    await typing.write("Owls hunt ");
    await expect(typing.nextWord).toHaveText("zebras");
    await expect(shares(page)).toContainText(/Backoff n-grams .*%Neural network .*%/);
    await expect(page.getByText("backoff alone")).toBeHidden();
  });

  test("uses backoff alone without WebAssembly SIMD, and says so", async ({ page, typing }) => {
    await page.workers()[0].evaluate(() => {
      WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("no SIMD"));
    });
    await typing.upload(OPEN, "owls.fwd", await withNetwork());
    await typing.write("Owls hunt ");
    await expect(typing.nextWord).toHaveText("zebras");
    await expect(page.getByText("uses backoff alone")).toBeVisible();
    await expect(shares(page)).not.toContainText("Neural network");
  });
});
