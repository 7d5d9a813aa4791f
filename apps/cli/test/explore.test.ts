import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileWith, folderWith, speeches } from "@foreword/testing";
import { expect, test } from "vitest";
import { json, output, refusal } from "./foreword.ts";

const TEXT = "I don't know.\r\n\r\nI don't mind dogs, or a dog.";

test("--json gives each file's bytes and lines, and writes nothing", async () => {
  const cwd = folderWith({ "a.txt": TEXT, "b.txt": "red\x1afox\nblue\0jay\nend" });
  const { files, total } = await json(["explore", "a.txt", "b.txt"], { cwd });
  expect(files).toMatchObject([
    { name: "a.txt", bytes: TEXT.length, lines: 3, words: 10 },
    { name: "b.txt", bytes: 20, lines: 3, words: 5, cleaning: { controlBytes: 2 } },
  ]);
  expect(total.detail.top[1][0]).toEqual({ text: "i don't", count: 2 });
  expect(existsSync(join(cwd, "report.html"))).toBe(false);
});

test("cleaning flags, the config file and --stem all reach the counts", async () => {
  const cwd = folderWith({ "foreword.config.json": '{ "expandContractions": true, "order": 2 }' });
  const { top } = (await json(["explore", "-", "--stem", "--drop-punctuation"], { cwd, input: TEXT })).total
    .detail;
  expect(top[2][0]).toEqual({ text: "i do not", count: 2 });
  expect(top[0]).toContainEqual({ text: "dog", count: 2 });
  expect(top[1]).toContainEqual({ text: "dog or", count: 1 });
});

test("the page goes to report.html, again and again, and names no folder", async () => {
  const cwd = folderWith({ "a.txt": TEXT });
  await output(["explore", cwd], { cwd });
  expect(await output(["explore", cwd], { cwd })).toMatch(/a\.txt +45 +3 +10 +8\nWrote report\.html\./);
  const page = readFileSync(join(cwd, "report.html"), "utf8");
  expect(page).toMatch(/^<!doctype html>/);
  expect(page).not.toContain("foreword-test-");
});

test("a .json output holds the figures, within --report-size", async () => {
  const cwd = folderWith({ "a.txt": speeches(1990, 2000) });
  await output(["explore", "a.txt", "-o", "figures.json", "--report-size", "40kB"], { cwd });
  const path = join(cwd, "figures.json");
  expect(JSON.parse(readFileSync(path, "utf8")).files[0].name).toBe("a.txt");
  expect(statSync(path).size).toBeLessThanOrEqual(40_000);
  expect(statSync(path).size).toBeGreaterThan(39_900);
});

test("mistakes get one line, and the input is never overwritten", async () => {
  const file = fileWith(TEXT);
  expect(await refusal(["explore", file, "-o", file])).toContain("is an input");
  expect(readFileSync(file, "utf8")).toBe(TEXT);
  expect(await refusal(["explore", file, "--json", "--report-size", "big"])).toContain(
    "--report-size must be",
  );
  expect(await refusal(["explore", file, "--json", "--stem", "--locale", "sw"])).toContain("--stem");
  expect(await refusal(["explore", fileWith("12 34"), "--json"])).toContain("no words");
});
