// Packs the stand-alone page's script and style sheet into a module, as strings for `reportPage` to inline.
import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { build } from "esbuild";

async function bundle(entry) {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, minify: true, write: false });
  return outputFiles[0].text;
}

const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const script = await bundle("src/standalone/main.ts");
const style = await bundle("src/standalone/page.css");
const policy = `default-src 'none'; base-uri 'none'; script-src ${hash(script)}; style-src ${hash(style)}`;
const strings = Object.entries({ script, style, policy });

await mkdir("generated", { recursive: true });
await writeFile(
  "generated/standalone.js",
  strings.map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`),
);
await writeFile(
  "generated/standalone.d.ts",
  strings.map(([name]) => `export declare const ${name}: string;\n`),
);
