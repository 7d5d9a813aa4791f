import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { speeches } from "@foreword/testing";
import { REPOSITORY } from "@foreword/testing/repository";
import { publint } from "publint";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openWithVite } from "./browser.ts";
import { npmInstall, shell } from "./consumer.ts";
import { snippets } from "./snippets.ts";

const folder = mkdtempSync(join(tmpdir(), "foreword-packed-"));
const [packed, full, embedded] = ["packed", "full", "embedded"].map((name) => join(folder, name));
const EMBEDDED = ["predictor", "model-en", "textbox", "text", "model-format", "neural"];

const packageFolder = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const tsc = (args, cwd) => shell(`node "${join(packageFolder("typescript"), "bin/tsc")}" ${args}`, cwd);
const tarballs = (wanted = () => true) =>
  readdirSync(packed).flatMap((file) =>
    wanted(/^foreword-(.*)-\d/.exec(file)[1]) ? join(packed, file) : [],
  );

beforeAll(async () => {
  await shell(`pnpm pack:all "${packed}"`, REPOSITORY);
  await npmInstall(full, [...tarballs(), "@types/node@20"]);
  await npmInstall(embedded, [...tarballs((name) => EMBEDDED.includes(name)), "comlink@4"]);

  const text = speeches(1990, 1992);
  mkdirSync(join(full, "corpus"));
  for (const name of ["corpus/news.txt", "corpus/blogs.txt", "corpus.txt", "notes.txt"])
    writeFileSync(join(full, name), text);
  cpSync(join(full, "node_modules/@foreword/model-en/model.fwd"), join(full, "model.fwd"));
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("every public package is packed, and passes publint", async () => {
  expect(tarballs()).toHaveLength(readdirSync(join(REPOSITORY, "packages")).length + 1);
  for (const path of tarballs()) {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(path)).buffer },
      level: "warning",
    });
    expect(messages, path).toEqual([]);
  }
});

test("the installed command predicts with the shipped model, trains and explores", async () => {
  expect(await shell('npx --no foreword predict "as soon as"', full)).toContain("possible");
  writeFileSync(join(full, "owls.txt"), "Owls hunt mice.");
  await shell("npx --no foreword train owls.txt -o owls.fwd --remove-stop-words --dictionary cmudict", full);
  expect(await shell('npx --no foreword predict "Owls hunt" -m owls.fwd -k 1', full)).toContain("mice");
  await shell("npx --no foreword explore owls.txt -o owls.html", full);
  expect(readFileSync(join(full, "owls.html"), "utf8")).toContain("owls hunt mice");
});

test("embedding the predictor installs none of the trainer's libraries", () => {
  const installed = readdirSync(join(embedded, "node_modules"));
  expect(installed).toContain("protobufjs");
  expect(installed.filter((name) => /natural|mongo|redis|memjs|^pg/.test(name))).toEqual([]);
});

test("the predictor is at most 30 kB gzipped", async () => {
  const entry = join(embedded, "entry.js");
  writeFileSync(entry, 'import * as predictor from "@foreword/predictor"; globalThis.predictor = predictor;');
  const { output } = await build({
    root: embedded,
    configFile: false,
    logLevel: "error",
    build: { write: false, rolldownOptions: { input: entry } },
  });
  const bytes = output.reduce((sum, { code, source }) => sum + gzipSync(code ?? source).length, 0);
  console.info(`The predictor is ${bytes} bytes, minified and gzipped.`);
  expect(bytes).toBeGreaterThan(5000);
  expect(bytes).toBeLessThanOrEqual(30_000);
});

test("the example type-checks, and suggests from a Worker with no polyfill and no eval", async () => {
  const root = join(embedded, "example");
  for (const name of ["index.html", "tsconfig.json", "src"]) {
    cpSync(join(REPOSITORY, "apps/example", name), join(root, name), { recursive: true });
  }
  await tsc("", root);
  const { page, problems } = await openWithVite(root);
  await page.getByLabel("Message").fill("as soon as ");
  await page.getByRole("button", { name: "possible", exact: true }).click();
  expect(await page.getByLabel("Message").inputValue()).toBe("as soon as possible ");
  expect(problems).toEqual([]);
});

test("every package's types check in Node, and are not `any`", async () => {
  const libraries = readdirSync(join(full, "node_modules/@foreword")).filter((name) => name !== "cli");
  const source = libraries.map(
    (name, index) => `import * as library${index} from "@foreword/${name}";
      // @ts-expect-error
      library${index}.noSuchExport;`,
  );
  writeFileSync(join(full, "all.ts"), source.join("\n"));
  await tsc("--strict --module nodenext --types node all.ts", full);
  expect(await shell("node all.js", full)).toBe("");
});

describe("the manual's snippets run", () => {
  const programs = snippets().filter(
    ({ language, code }) => /^[jt]s$/.test(language) && code.includes('"@foreword/'),
  );
  const inPage = ({ code }) => /\bdocument\./.test(code);
  const compile = async ({ language, code }, path) => {
    writeFileSync(`${path}.${language}`, code);
    if (language === "ts") await tsc(`--strict --module nodenext --types node "${path}.ts"`, full);
  };

  test.each(programs.filter((snippet) => !inPage(snippet)))("$place in Node", async (snippet) => {
    await compile(snippet, join(full, "snippet"));
    await expect(shell("node snippet.js", full)).resolves.not.toContain("undefined");
  });

  test.each(programs.filter(inPage))("$place in a page", async (snippet) => {
    const root = mkdtempSync(join(full, "page-"));
    cpSync(join(full, "model.fwd"), join(root, "public/model.fwd"));
    writeFileSync(
      join(root, "index.html"),
      '<head></head><textarea></textarea><script type="module" src="main.js"></script>',
    );
    await compile(snippet, join(root, "main"));
    const { page, problems } = await openWithVite(root);
    await page.getByRole("textbox").fill("Thanks for the ");
    await page.getByRole("group", { name: "Suggestions" }).getByRole("button").first().waitFor();
    expect(problems).toEqual([]);
  });

  const commands = snippets()
    .filter(({ place, language }) => language === "sh" && /^docs\/(cli|training)\./.test(place))
    .flatMap(({ code }) => code.match(/^foreword (?!download)[^#\n]*/gm) ?? []);
  test.each(commands)("%s", async (command) => {
    await expect(shell(`npx --no ${command}`, full)).resolves.toMatch(/\S/);
  });
});
