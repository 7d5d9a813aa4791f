import { exec } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { serveSite } from "@foreword/site-server";
import { copyRepository, REPOSITORY } from "@foreword/testing/repository";
import { expect, test } from "@playwright/test";
import { TypingPage } from "../support/typing-page.ts";

let folder = "";

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "foreword-retraining-"));
});
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("turbo build retrains when the corpus changes, and only then", { tag: "@once" }, async ({ page }) => {
  test.setTimeout(1_200_000);
  const root = join(folder, "repository");
  const pnpm = async (command, CORPUS = "") => {
    const env = { ...process.env, CORPUS, BASE_PATH: "", FORCE_COLOR: "0" };
    return (await promisify(exec)(`pnpm ${command}`, { cwd: root, env })).stdout;
  };
  const expectOnPage = async (text, word) => {
    const site = await serveSite(join(root, "apps/web/out"));
    const typing = await new TypingPage(page).open(site.url);
    await typing.write(text);
    await expect(typing.nextWord).toHaveText(word);
    await site.close();
    expect(readdirSync(join(root, "apps/web/out/models"))).toHaveLength(1);
  };
  copyRepository(root);
  // This spares building the packages again.
  const cache = join(REPOSITORY, ".turbo/cache");
  if (existsSync(cache)) cpSync(cache, join(root, ".turbo/cache"), { recursive: true });
  await pnpm("install --frozen-lockfile --prefer-offline");

  const corpus = join(folder, "my corpus.txt");
  writeFileSync(corpus, "Owls hunt mice.\n");
  await pnpm("turbo build", corpus);
  await expectOnPage("Owls hunt", "mice");
  expect(await pnpm("turbo build", corpus)).toMatch(/site-model:build: cache hit.*web:build: cache hit/s);

  writeFileSync(corpus, "Owls hunt bats.\n");
  await pnpm("turbo build", corpus);
  await expectOnPage("Owls hunt", "bats");

  await expect(pnpm("turbo build", join(folder, "absent.txt"))).rejects.toMatchObject({
    stdout: expect.stringContaining("absent.txt: no such file"),
  });

  expect(await pnpm("turbo build")).toContain("uses the shipped English model");
  await expectOnPage("I will call you as soon as", /^(I|possible)$/);

  mkdirSync(join(root, "data"));
  writeFileSync(join(root, "data/owls.txt"), "Owls hunt 40 voles.\nOwls hunt the moths.\n");
  writeFileSync(join(root, "foreword.config.json"), '{ "removeStopWords": true }');
  await pnpm("turbo build");
  await expectOnPage("Owls hunt", "moths");
  expect(readdirSync(join(root, "tooling/site-model/dist")).sort()).toEqual(["model.fwd", "report.json"]);
});
