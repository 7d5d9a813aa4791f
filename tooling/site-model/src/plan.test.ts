import { delimiter, join } from "node:path";
import { folderWith } from "@foreword/testing";
import { expect, test } from "vitest";
import { planTraining } from "./plan.ts";

const namesIn = async (root, corpus) => (await planTraining(root, corpus))?.sources.map(({ name }) => name);

test("with no corpus, or half a download, there is nothing to train on", async () => {
  expect(await namesIn(folderWith())).toBeUndefined();
  expect(await namesIn(folderWith({ "data/.download/corpus.zip.part": "PK" }), "")).toBeUndefined();
});

test("data/ is used unless CORPUS says otherwise, in the config file's locale", async () => {
  const root = folderWith({
    "data/en_US/english.txt": "owls",
    "data/de_DE/german.txt": "Eulen",
    "foreword.config.json": '{ "locale": "de_DE" }',
    "mine.txt": "mice",
  });
  expect(await namesIn(root)).toEqual(["german.txt"]);
  expect(await namesIn(root, "mine.txt")).toEqual(["mine.txt"]);
  expect(await namesIn(root, "none")).toBeUndefined();
});

test("CORPUS may name several files, a glob, or one file with a space in its name", async () => {
  const root = folderWith({ "a.txt": "owls", "b.txt": "mice", "my notes.md": "cats" });
  for (const corpus of [`a.txt${delimiter}${join(root, "b.txt")}`, "a.txt,b.txt", "a.txt b.txt", "*.txt"]) {
    expect(await namesIn(root, corpus)).toEqual(["a.txt", "b.txt"]);
  }
  expect(await namesIn(root, "my notes.md")).toEqual(["my notes.md"]);
});

test("a wrong CORPUS or config file never falls back", async () => {
  const root = folderWith({ "data/a.txt": "owls" });
  await expect(namesIn(root, "absent")).rejects.toThrow(/Cannot read .*absent.*Correct CORPUS/);
  await expect(namesIn(root, " ")).rejects.toThrow(/Correct CORPUS/);
  const misconfigured = folderWith({ "data/a.txt": "owls", "foreword.config.json": '{ "ordre": 3 }' });
  await expect(namesIn(misconfigured)).rejects.toThrow(/"ordre" is not an option/);
});
