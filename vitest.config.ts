import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages,tooling}/*/{src,test}/**/*.test.ts"],
    setupFiles: ["tooling/testing/seed.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
