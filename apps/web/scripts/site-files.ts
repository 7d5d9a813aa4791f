import { readdirSync } from "node:fs";
import { sep } from "node:path";

/** The paths in an exported site that match `pattern`, sorted, with forward slashes on every system. */
export function siteFiles(site: string, pattern: RegExp): string[] {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => pattern.test(path))
    .sort();
}
