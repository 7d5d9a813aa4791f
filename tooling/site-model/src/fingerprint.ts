import { createHash } from "node:crypto";
import { createReadStream, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { REPOSITORY, SITE_DATA } from "./paths.ts";
import { type Plan, planTraining } from "./plan.ts";
import { fail } from "./script.ts";

const FINGERPRINT = new URL("../generated/fingerprint.json", import.meta.url);

/** Everything outside the code that decides the model. Content is hashed, since a date can change alone, or not. */
async function fingerprintOf({ sources, options }: Plan): Promise<object> {
  const lists = [options.profanity, options.dictionary].filter(
    (path) => path && existsSync(path),
  ) as string[];
  const hashes: string[] = [];
  for (const path of new Set([...sources.map((source) => source.path), ...lists])) {
    const hash = createHash("sha1");
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
    hashes.push(hash.digest("hex"));
  }
  return { names: sources.map(({ name }) => name), hashes, options };
}

async function main(): Promise<void> {
  const plan = await planTraining(REPOSITORY, process.env.CORPUS);
  console.log(
    plan
      ? `The site's model is trained on ${plan.inputs.join(", ")}.`
      : "No corpus in CORPUS or data/, so the site uses the shipped English model.",
  );
  const fingerprint = JSON.stringify(plan ? await fingerprintOf(plan) : "shipped");
  if (existsSync(FINGERPRINT) && readFileSync(FINGERPRINT, "utf8") === fingerprint) return;
  // Turbo restores cached files over what is there, which would leave another model's figures beside them.
  rmSync(SITE_DATA, { recursive: true, force: true });
  mkdirSync(new URL(".", FINGERPRINT), { recursive: true });
  writeFileSync(FINGERPRINT, fingerprint);
}

await main().catch(fail);
