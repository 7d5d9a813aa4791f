import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const WEB = fileURLToPath(new URL("../../apps/web", import.meta.url));

/** One of the files that the site was built from. */
export function siteDataPath(name: string): string {
  return resolve(WEB, process.env.SITE_DATA || "../../tooling/site-model/dist", name);
}

export function siteJson(name: string): unknown {
  return existsSync(siteDataPath(name)) ? JSON.parse(readFileSync(siteDataPath(name), "utf8")) : undefined;
}
