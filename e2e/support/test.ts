import { fileURLToPath } from "node:url";
import { serveSite } from "@foreword/site-server";
import { test as base } from "@playwright/test";

export { expect } from "@playwright/test";

export const BUILT_SITE = fileURLToPath(new URL("../../apps/web/out", import.meta.url));

/**
 * Tests run against the built site, or the one at BASE_URL. They open pages by relative address
 * ("./", "explore/"), so that they hold under a sub-path too.
 */
export const test = base.extend<object, { siteUrl: string }>({
  siteUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (process.env.BASE_URL) return use(process.env.BASE_URL.replace(/\/?$/, "/"));
      const site = await serveSite(BUILT_SITE, { basePath: process.env.BASE_PATH });
      await use(site.url);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ siteUrl }, use) => use(siteUrl),
  // Storing the site for use offline is slow and hides requests from `route`; its own specs turn it on.
  serviceWorkers: "block",
});
