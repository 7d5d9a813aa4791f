import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { sitePath } from "./paths.ts";

/** Where the build finds one of the model's files: model.fwd, report.json and the like. */
export function siteDataPath(name: string): string {
  const folder = process.env.SITE_DATA || "node_modules/@foreword/site-model/dist";
  return resolve(/* turbopackIgnore: true */ folder, name);
}

export function modelBytes(): Uint8Array<ArrayBuffer> {
  return readFileSync(siteDataPath("model.fwd"));
}

/** The name holds a hash of the content, so any cache may keep the file for ever. */
export function modelFileName(): string {
  return `model.${createHash("sha256").update(modelBytes()).digest("hex").slice(0, 16)}.fwd`;
}

export function modelUrl(): string {
  return sitePath(`/models/${modelFileName()}`);
}
