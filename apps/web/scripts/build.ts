import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { addPolicies } from "./policy.ts";
import { writeServiceWorker } from "./precache.ts";

const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
const { status } = spawnSync(process.execPath, [next, "build"], {
  stdio: "inherit",
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
});
if (status !== 0) process.exit(status ?? 1);

const site = process.env.SITE_OUT ?? "out";
addPolicies(site);
// Last, because it lists the hash of every finished file.
await writeServiceWorker(site);
