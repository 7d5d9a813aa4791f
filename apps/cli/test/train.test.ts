import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { folderWith, speeches } from "@foreword/testing";
import { expect, test } from "vitest";
import { foreword, json, output, refusal } from "./foreword.ts";

const TRAIN = ["train", "a.txt", "-o", "m.fwd"];
const withText = (text) => ({ cwd: folderWith({ "a.txt": text }) });
const modelIn = ({ cwd }) => readFileSync(join(cwd, "m.fwd"));
const bestAfter = async (text, where) => (await json(["predict", text, "-m", "m.fwd"], where))[0].word;

test("control bytes are reported, and cut nothing short", async () => {
  const where = withText("red\x1afox\nblue\0jay\nend");
  expect(await json(TRAIN, where)).toMatchObject({
    files: [{ lines: 3, controlBytes: 2 }],
    model: { words: 5 },
  });
  expect(await output(TRAIN, where)).toMatch(/control bytes\na\.txt +3 +3 +2\n/);
});

test("bad bytes are named by file and line, and --encoding reads them", async () => {
  const where = withText(Buffer.from("one\ncaf\xe9", "latin1"));
  expect(await refusal(TRAIN, where)).toMatch(/a\.txt, line 2.*--encoding/);
  expect(await output(["tokenize", "a.txt", "--encoding", "windows-1252"], where)).toBe("one\ncafé\n");
});

test("accents do not split words", async () => {
  expect((await json(TRAIN, withText("Größe hyvää ёлка"))).model.words).toBe(3);
});

test("cleaning makes no false neighbours", async () => {
  const where = withText("We paid 40 euros. Cats nap.");
  await output([...TRAIN, "--drop-numbers", "--drop-punctuation"], where);
  const orderOf = async (text, word) =>
    (await json(["predict", text, "--among", word, "-m", "m.fwd"], where))[0].order;
  expect(await orderOf("We", "paid")).toBeGreaterThan(1);
  expect(await orderOf("We paid", "euros")).toBe(1);
  expect(await orderOf("euros", "cats")).toBe(1);
});

test.each([1, 1000])("three words, %i times, are enough to train on", async (times) => {
  const where = withText("owls hunt mice\n".repeat(times));
  await output(TRAIN, where);
  expect(await bestAfter("owls hunt", where)).toBe("mice");
});

test("a 20 MB line trains on a small heap", async () => {
  const where = {
    ...withText("owls hunt mice and ".repeat(1_100_000)),
    env: { NODE_OPTIONS: "--max-old-space-size=128" },
  };
  expect((await json(TRAIN, where)).files[0].lines).toBe(1);
  expect(await bestAfter("owls hunt", where)).toBe("mice");
});

test("German nouns keep their capitals", async () => {
  const where = withText("Wir sehen den Hund. Dann sehen wir den Hund nicht.");
  await output([...TRAIN, "--locale", "de_DE"], where);
  expect(await bestAfter("Ich sehe den", where)).toBe("Hund");
  expect(await bestAfter("Dann sehen", where)).toBe("wir");
});

test("the same text gives the same model, however it was saved", async () => {
  const text = `${speeches(1990, 1991)}Déjà vu.\n`;
  const clean = withText(text);
  const windows = withText(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n\r\n")}`, "utf16le"));
  const packed = {
    cwd: folderWith({
      "mes données/a.txt.gz": gzipSync(text.normalize("NFD").replaceAll("\n", "\r").trimEnd()),
    }),
  };
  await Promise.all([
    output(TRAIN, clean),
    output(TRAIN, windows),
    output(TRAIN.with(1, "mes données"), packed),
  ]);
  expect(modelIn(windows).equals(modelIn(clean))).toBe(true);
  expect(modelIn(packed).equals(modelIn(clean))).toBe(true);
});

test("a folder's files are listed as used or skipped, in plain lines", async () => {
  const cwd = folderWith({ "in/a.txt": "owls hunt", "in/photo.jpg": new Uint8Array(99) });
  const { stderr } = await foreword(["train", "in", "-o", "m.fwd"], { cwd });
  expect(stderr).toMatch(/^Using in.a\.txt \(9 B\)\nSkipped in.photo\.jpg: binary[^\r]*$/);
  expect((await foreword(["train", "in", "-o", "m.fwd", "--quiet"], { cwd })).stderr).toBe("");
});

test("--holdout scores lines that it did not train on, and can save them for eval", async () => {
  const where = withText(speeches(1990, 1994));
  const { files, heldOut } = await json([...TRAIN, "--holdout", "10%", "--save-holdout", "test"], where);
  expect(files[0].heldOutLines + files[0].selectedLines).toBe(files[0].lines);
  expect(heldOut.lines).toBe(files[0].heldOutLines);
  expect(heldOut.oovRate).toBeGreaterThan(1);
  expect((await json(["eval", "test", "-m", "m.fwd", "--no-keystrokes"], where)).score).toBe(heldOut.score);
});

test.each([
  [["train", "absent.txt", "-o", "m.fwd"], /absent\.txt: no such file/],
  [["train", "a.txt"], /required option '-o/],
  [["train", "a.txt", "-o", "a.txt"], /a\.txt is an input/],
  [["train", "a.txt", "-o", "no/m.fwd"], /there is no folder no/],
  [["train", "a.txt", "-o", "."], /names a folder/],
  [["train", "marks.txt", "-o", "m.fwd"], /no words/i],
  [["train", "m.fwd", "-o", "n.fwd"], /is binary/],
  [[...TRAIN, "--order", "9"], /--order must be a whole number from 1 to 6/],
  [[...TRAIN, "--max-size", "10"], /--max-size/],
  [[...TRAIN, "--ordre", "3"], /unknown option.*--order/],
  [[...TRAIN, "--config", "absent.json"], /absent\.json: no such file/],
  [[...TRAIN, "--save-holdout", "test"], /needs --holdout/],
])("%j is refused in one line, and changes no file", async (args, message) => {
  const old = new Uint8Array(50);
  const where = { cwd: folderWith({ "a.txt": "owls hunt", "marks.txt": "12 ... 34\n\n", "m.fwd": old }) };
  expect(await refusal(args, where)).toMatch(message);
  expect(readdirSync(where.cwd).sort()).toEqual(["a.txt", "m.fwd", "marks.txt"]);
  expect(modelIn(where).equals(old)).toBe(true);
});
