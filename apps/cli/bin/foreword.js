#!/usr/bin/env node
import { existsSync } from "node:fs";

const main = new URL("../dist/main.js", import.meta.url);
if (existsSync(main)) await import(main);
else {
  console.error("foreword: Not built yet. Run pnpm install, then pnpm build.");
  process.exitCode = 1;
}
