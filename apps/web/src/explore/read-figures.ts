import { existsSync, readFileSync } from "node:fs";
import { siteDataPath } from "../site/data.ts";

/** One of the JSON files that come with the model. A retrained model brings only those that are true of it. */
export function readFigures<Figures>(name: string): Figures | undefined {
  const path = siteDataPath(name);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}
