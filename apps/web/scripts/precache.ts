import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { PrecacheEntry } from "workbox-precaching";
import { siteFiles } from "./site-files.ts";

const NEEDED_OFFLINE = /\.(html|js|css|fwd|svg|png|webmanifest)$/;
// Hosts differ in the status they give these pages, and one failed request would cancel the whole install.
const ERROR_PAGE = /^(404|_not-found)\b/;

function entryFor(site: string, path: string): PrecacheEntry {
  const hash = createHash("sha256")
    .update(readFileSync(join(site, path)))
    .digest("base64");
  // With no revision the browser reuses the download that it has just made. The integrity check keeps a
  // cut file, or an error page served in its place, from being stored as the model.
  if (path.endsWith(".fwd")) return { url: path, revision: null, integrity: `sha256-${hash}` };
  if (path.startsWith("_next/static/")) return { url: path, revision: null };
  return { url: `./${path.replace(/index\.html$/, "")}`, revision: hash };
}

/** Bundles the service worker with the list of files that it keeps for use offline. */
export async function writeServiceWorker(site: string): Promise<void> {
  const entries = siteFiles(site, NEEDED_OFFLINE)
    .filter((path) => !ERROR_PAGE.test(path))
    .map((path) => entryFor(site, path));
  await build({
    entryPoints: ["src/offline/service-worker.ts"],
    outfile: join(site, "sw.js"),
    bundle: true,
    minify: true,
    define: { PRECACHE: JSON.stringify(entries) },
  });
}
