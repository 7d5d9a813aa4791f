import { expect, TypingPage, test } from "../support/typing-page.ts";

// These hold for any model and any address, so BASE_URL can point them at a deployed site.

test("the page predicts, and a suggestion goes into the text", async ({ typing }) => {
  const word = await typing.suggestions.first().innerText();
  await typing.suggestions.first().click();
  await expect(typing.box).toHaveValue(`${word} `);
});

test("every page loads whole from this site alone, within its security policy", async ({ page, siteUrl }) => {
  const faults = [];
  const context = page.context();
  context.on("request", (request) => request.url().startsWith(siteUrl) || faults.push(request.url()));
  context.on("response", (response) => response.status() < 400 || faults.push(response.url()));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));

  const typing = await new TypingPage(page).open();
  for (const name of ["Explore", "Model", "Type"]) {
    const link = page.getByRole("navigation", { name: "Site" }).getByRole("link", { name });
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
    await page.waitForLoadState();
    const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
    expect(policy).toContain("default-src 'self';");
    expect(policy).not.toMatch(/'unsafe-eval'|https?:|\*/);
  }
  await typing.ready();
  expect(faults).toEqual([]);
});

test("the model's address carries the hash of its content", async ({ page, request }) => {
  const asked = page.context().waitForEvent("request", (request) => request.url().endsWith(".fwd"));
  await page.goto("./");
  const url = (await asked).url();
  const digest = await crypto.subtle.digest("SHA-256", await (await request.get(url)).body());
  expect(url).toContain(`model.${Buffer.from(digest).toString("hex").slice(0, 16)}.fwd`);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit the site runs offline", async ({ page, context, typing }) => {
    await expect(page.getByText("ready offline")).toBeVisible({ timeout: 60_000 });
    await context.setOffline(true);
    await typing.reload();
    await expect(typing.suggestions.first()).toBeVisible();
    await page.getByRole("link", { name: "Explore", exact: true }).click();
    await expect(page).toHaveTitle(/· Foreword/);
  });

  test("the site can be installed", async ({ page, context, request, siteUrl, typing }) => {
    await typing.ready();
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    const { start_url, display, icons } = JSON.parse(data);
    expect([errors, display, new URL(start_url, siteUrl).href]).toEqual([[], "standalone", siteUrl]);
    expect(icons.map(({ sizes }) => sizes)).toEqual(["192x192", "512x512"]);
    for (const { src } of icons) await expect(await request.get(src)).toBeOK();
  });
});
