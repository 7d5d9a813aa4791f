import { chmodSync } from "node:fs";
import { join } from "node:path";
import { fileWith, folderWith } from "@foreword/testing";
import { expect, test } from "vitest";
import { findChromium } from "./find.ts";

function folderWithBrowser() {
  const folder = folderWith({ chromium: "", "chromium.exe": "" });
  chmodSync(join(folder, "chromium"), 0o755);
  return folder;
}

test("finds a browser on PATH", () => {
  const PATH = folderWithBrowser();
  expect(findChromium({ PATH })).toContain(join(PATH, "chromium"));
});

test("prefers the one that CHROMIUM_PATH names", () => {
  const CHROMIUM_PATH = fileWith("", "browser");
  expect(findChromium({ CHROMIUM_PATH, PATH: folderWithBrowser() })).toBe(CHROMIUM_PATH);
});

test("never passes over a wrong CHROMIUM_PATH", () => {
  const env = { CHROMIUM_PATH: join(folderWith(), "gone"), PATH: folderWithBrowser() };
  expect(() => findChromium(env)).toThrow("does not exist");
});
