import { execFile } from "node:child_process";
import { cp, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { serveSite } from "@foreword/site-server";
import { owlModel } from "../support/models.ts";
import { BUILT_SITE } from "../support/test.ts";
import { expect, TypingPage, test } from "../support/typing-page.ts";

const WEB = join(BUILT_SITE, "..");
const BASE_PATH = "/tools/foreword";
const run = promisify(execFile);

test.describe.configure({ timeout: 600_000 });
test.use({ serviceWorkers: "allow" });

let folder: string;

/** Builds the site for the sub-path, with the model in `data`, and leaves the real build as it is. */
async function build(name, data) {
  const out = ".out-test";
  const env = { ...process.env, BASE_PATH, SITE_OUT: out, SITE_DATA: data };
  await run(process.execPath, ["--import", "tsx", "scripts/build.ts"], { cwd: WEB, env });
  await cp(join(WEB, out), join(folder, name), { recursive: true });
  await rm(join(WEB, out), { recursive: true });
}

test.beforeAll(async () => {
  test.setTimeout(600_000);
  folder = await mkdtemp(join(tmpdir(), "foreword-deploy-"));
  const data = join(folder, "data");
  await cp(join(WEB, "node_modules/@foreword/site-model/dist"), data, { recursive: true });
  await build("first", data);
  await writeFile(join(data, "model.fwd"), await owlModel());
  await build("second", data);
});

test.afterAll(() => rm(folder, { recursive: true }));

test("BASE_URL points the smoke tests at the site under a sub-path", { tag: "@once" }, async () => {
  const site = await serveSite(join(folder, "first"), { basePath: BASE_PATH });
  const cli = new URL(import.meta.resolve("@playwright/test/cli"));
  const { stdout } = await run(
    process.execPath,
    [fileURLToPath(cli), "test", "--output", join(folder, "results")],
    { cwd: fileURLToPath(new URL("..", import.meta.url)), env: { ...process.env, BASE_URL: site.url } },
  ).finally(site.close);
  expect(stdout).toMatch(/[1-9]\d* passed/);
});

test("a new deployment replaces the stored model, online and offline", { tag: "@once" }, async ({ page }) => {
  const storedModels = () =>
    page.evaluate(async () => {
      const requests = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return requests.flat().flatMap(({ url }) => url.match(/model\.\w+\.fwd/) ?? []);
    });
  const first = await serveSite(join(folder, "first"), { basePath: BASE_PATH });
  const typing = await new TypingPage(page).open(first.url);
  await expect(page.getByText("ready offline")).toBeVisible({ timeout: 60_000 });
  expect(await storedModels()).toEqual(await readdir(join(folder, "first/models")));
  await first.close();

  const port = Number(new URL(first.url).port);
  const second = await serveSite(join(folder, "second"), { basePath: BASE_PATH, port });
  await typing.reload();
  await typing.write("Owls hunt ");
  await expect(typing.nextWord).toHaveText("zebras");
  await expect.poll(storedModels, { timeout: 60_000 }).toEqual(await readdir(join(folder, "second/models")));
  await second.close();

  // With no server and no ordinary cache, only what the service worker stored is left.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await typing.reload();
  await expect(typing.nextWord).toHaveText("zebras");
});
