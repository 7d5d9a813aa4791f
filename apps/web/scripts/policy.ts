import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { contentSecurityPolicy } from "@foreword/site-server";
import { siteFiles } from "./site-files.ts";

const INLINE_SCRIPT = /<script\b[^>]*>(.*?)<\/script>/gs;
const CHARSET = /<meta charset="utf-8"\/?>/i;

/** A static host may send no headers of ours, so the page carries its policy, ahead of every script. */
function withPolicy(html: string): string {
  if (!CHARSET.test(html)) throw new Error("A page has no charset tag to put its security policy after.");
  const hashes = [...html.matchAll(INLINE_SCRIPT)]
    .filter(([, code]) => code !== "")
    .map(([, code]) => createHash("sha256").update(code).digest("base64"));
  const policy = contentSecurityPolicy(hashes);
  return html.replace(CHARSET, `$&<meta http-equiv="Content-Security-Policy" content="${policy}"/>`);
}

export function addPolicies(site: string): void {
  for (const page of siteFiles(site, /\.html$/)) {
    const path = join(site, page);
    writeFileSync(path, withPolicy(readFileSync(path, "utf8")));
  }
}
