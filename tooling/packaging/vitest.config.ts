import { defineConfig } from "vitest/config";

// These tests rebuild and pack the packages, so they cannot run beside the tests that import them.
export default defineConfig({
  test: { include: ["*.test.ts"], fileParallelism: false, testTimeout: 900_000, hookTimeout: 900_000 },
});
