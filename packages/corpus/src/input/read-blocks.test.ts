import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { fileWith, folderWith, speeches } from "@foreword/testing";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { selectedLines } from "../../test/selected-lines.ts";
import { findSources, readBlocks, readLines } from "./index.ts";

const CLEAN = `${speeches(1990, 1990)}The café’s “best” costs €5.\n`;
const utf16 = (text) => Buffer.from(text, "utf16le");
const latin1 = (text) => Buffer.from(text, "latin1");
const noise = Buffer.concat(
  [1, 2, 3, 4, 5, 6].map((seed) => createHash("sha512").update(`${seed}`).digest()),
);

describe("the same text gives the same lines and selection", () => {
  const windows1252 = CLEAN.replace("’s “best” costs €", "\x92s \x93best\x94 costs \x80");
  test.each([
    ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["with CR", CLEAN.replaceAll("\n", "\r")],
    ["with a UTF-8 BOM", `\ufeff${CLEAN}`],
    ["with no final newline", CLEAN.trimEnd()],
    ["with empty lines and padding", `\n${CLEAN.replaceAll("\n", " \n\n\t")}`],
    ["coloured by a terminal", CLEAN.replaceAll(/th|é/g, "\x1b[01;31m\x1b[K$&\x1b[m")],
    ["as UTF-16LE", utf16(`\ufeff${CLEAN}`)],
    ["as UTF-16BE", utf16(`\ufeff${CLEAN}`).swap16()],
    ["as UTF-16 with no BOM", utf16(CLEAN), "text.txt", "utf-16le"],
    ["as Windows-1252", latin1(windows1252), "text.txt", "windows-1252"],
    ["with a BOM that overrides --encoding", `\ufeff${CLEAN}`, "text.txt", "windows-1252"],
    ["gzipped", gzipSync(CLEAN), "text.txt.gz"],
    ["zipped", zipSync({ "all/text.txt": Buffer.from(CLEAN) }), "archive.zip"],
  ])("%s", async (_, content, name = "text.txt", encoding = undefined) => {
    for (const selection of [{}, { holdout: 0.1, sample: 0.7, dedupe: true, sampleLines: 30 }]) {
      const clean = await selectedLines(fileWith(CLEAN), selection);
      const saved = await selectedLines(fileWith(content, name), { ...selection, encoding });
      const { bytes, lines, ...expected } = clean.summaries[0];
      expect(saved.lines).toEqual(clean.lines);
      expect(saved.summaries[0]).toMatchObject(expected);
    }
  });
});

test("control bytes are counted and end nothing", async () => {
  const { summaries } = await selectedLines(fileWith("red\x1afox\nblue\0jay\nend"));
  expect(summaries[0]).toMatchObject({ bytes: 20, lines: 3, controlBytes: 2, selectedLines: 3 });
});

test("bad bytes are named by file and line, even blocks into the file", async () => {
  const path = fileWith(latin1(`${"a line of text\r\n".repeat(400_000)}caf\xe9\r\n`));
  await expect(selectedLines(path)).rejects.toThrow(/text\.txt, line 400001: not valid UTF-8.*--encoding/);
});

test.each([
  ["a lone surrogate", utf16("\ufeffone\ntwo \ud800 three\nfour")],
  ["half a character at the end", utf16("\ufeffone\ntwo").subarray(0, -1)],
])("UTF-16 with %s is refused at its line", async (_, content) => {
  await expect(selectedLines(fileWith(content))).rejects.toThrow(/line 2: not valid UTF-16LE/);
});

test.each([
  [noise, /text\.txt is binary/],
  [utf16("owls hunt mice"), /--encoding utf-16le/],
  ["%PDF-1.7\n", /is a PDF/],
  ["{\\rtf1\\ansi owls}", /is rich text/],
  [latin1("\xff\xfe\0\0a\0\0\0"), /is UTF-32/],
])("what is not text is refused (%#)", async (content, message) => {
  await expect(selectedLines(fileWith(content))).rejects.toThrow(message);
});

test("binary data is refused in an encoding that would accept any byte", async () => {
  await expect(selectedLines(fileWith(noise), { encoding: "latin1" })).rejects.toThrow(/is binary/);
});

test("an unknown encoding is refused", async () => {
  await expect(selectedLines(fileWith("owls"), { encoding: "klingon" })).rejects.toThrow(
    /Unknown --encoding/,
  );
});

test("a cut gzip file and a zip with a flipped bit are refused", async () => {
  const cut = fileWith(gzipSync(CLEAN).subarray(0, -500), "text.gz");
  await expect(selectedLines(cut)).rejects.toThrow(/text\.gz: it is damaged/);
  const zip = zipSync({ "text.txt": Buffer.from(CLEAN) }, { level: 0 });
  zip[15_000] ^= 1;
  await expect(selectedLines(fileWith(zip, "a.zip"))).rejects.toThrow(/text\.txt: it is damaged/);
});

test("a decompression bomb is refused", async () => {
  const member = gzipSync(Buffer.alloc(1e7, `${"a ".repeat(499)}a\n`));
  const { sources } = await findSources([fileWith(Buffer.concat(Array(100).fill(member)), "bomb.gz")], {});
  const summaries = [];
  const read = async () => {
    for await (const _ of readBlocks(sources, {}, summaries));
  };
  await expect(read()).rejects.toThrow(/bomb\.gz expands past the limit/);
  expect(summaries[0].bytes).toBeLessThan(5e8);
});

test("hard-wrapped lines join into paragraphs", async () => {
  const path = fileWith("\r\nIt was the best\r\n  of times.\r\n \r\n\r\nIt was\r\nlate.");
  const { lines, summaries } = await selectedLines(path, { joinLines: true });
  expect(lines).toEqual(["It was the best of times.", "It was late."]);
  expect(summaries[0]).toMatchObject({ lines: 7, selectedLines: 2 });
});

test("progress adds up to the sources' sizes", async () => {
  const zip = zipSync({ "c.txt": Buffer.from("cats nap") });
  const folder = folderWith({ "a.txt": CLEAN, "b.txt.gz": gzipSync("owls hunt"), "c.zip": zip });
  const { sources } = await findSources([folder], {});
  let done = 0;
  const order = [];
  for await (const { source } of readBlocks(sources, {}, [], (bytes) => (done = bytes))) order.push(source);
  expect(order).toEqual([0, 1, 2]);
  expect(done).toBe(sources.reduce((sum, { bytes }) => sum + bytes, 0));
});

test("readLines keeps padding and blank lines", async () => {
  const { sources } = await findSources([fileWith("\ufeff one \r\n\rtwo\n\n")], {});
  const lines = [];
  for await (const batch of readLines(sources[0])) lines.push(...batch);
  expect(lines).toEqual([" one ", "", "two", ""]);
});
