import { ensureChromium } from "@foreword/chromium";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "specs",
  // A deployed site gets the smoke tests alone: the others need this repository's build.
  testMatch: process.env.BASE_URL ? "smoke.spec.ts" : "*.spec.ts",
  // Some specs run builds, which share one folder.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions: { executablePath: ensureChromium() }, screenshot: "only-on-failure" },
  projects: [
    { name: "desktop", use: { viewport: { width: 1440, height: 900 } } },
    {
      name: "phone",
      use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
      grepInvert: /@once/,
    },
  ],
});
