import { symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { fileWith, folderWith } from "@foreword/testing";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { selectedLines } from "../../test/selected-lines.ts";

const COURSE_ZIP = zipSync({
  "final/en_US/en_US.news.txt": strToU8("news"),
  "final/en_US/en_US.blogs.txt": strToU8("blogs"),
  "final/de_DE/de_DE.news.txt": strToU8("Nachrichten"),
  "__MACOSX/final/en_US/._en_US.news.txt": strToU8("fork"),
});
const reasons = (skipped) => Object.fromEntries(skipped.map(({ name, reason }) => [basename(name), reason]));

test("a folder gives its texts in order, and says what it skipped", async () => {
  const folder = folderWith({
    "my notes/café.md": "two",
    "a.txt": "one",
    "a.txt.gz": gzipSync("one"),
    ".git/config": "no",
    "photo.png": new Uint8Array(64),
    "report.html": "<p>no</p>",
  });
  symlinkSync(folder, join(folder, "loop"), "junction");
  const { lines, names, skipped } = await selectedLines(folder);
  expect(lines).toEqual(["one", "two"]);
  expect(names).toEqual(["a.txt", "café.md"]);
  expect(reasons(skipped)).toEqual({
    ".git": expect.stringContaining("hidden"),
    "a.txt.gz": expect.stringContaining("copy"),
    "photo.png": expect.stringContaining("binary"),
    "report.html": expect.stringContaining("markup"),
  });
});

test("the locale picks a folder of the course's zip", async () => {
  const zip = fileWith(COURSE_ZIP, "Coursera-SwiftKey.zip");
  expect((await selectedLines(zip)).names).toEqual(["en_US.blogs.txt", "en_US.news.txt"]);
  expect((await selectedLines(zip, { locale: "de-DE" })).lines).toEqual(["Nachrichten"]);
  await expect(selectedLines(zip, { locale: "fi_FI" })).rejects.toThrow(/No text files in .*--locale de_DE/);
});

test("a zip unpacked beside itself is read once", async () => {
  const folder = folderWith({ "course.zip": COURSE_ZIP, "final/en_US/en_US.news.txt": "news" });
  expect((await selectedLines(folder)).lines).toEqual(["blogs", "news"]);
});

test("a glob matches files, but a file with such a name is taken as it is", async () => {
  const folder = folderWith({ "a.txt": "one", "sub/b.txt": "two", "c.md": "three", "[draft].md": "four" });
  expect((await selectedLines(join(folder, "**", "*.txt"))).lines).toEqual(["one", "two"]);
  expect((await selectedLines(join(folder, "[draft].md"))).lines).toEqual(["four"]);
  await expect(selectedLines(join(folder, "*.rst"))).rejects.toThrow(/No file matches/);
});

test("names are unique and short, and a file given twice is read once", async () => {
  const folder = folderWith({ "2023/notes.txt": "one", "2024/notes.txt": "two", "2024/todo.txt": "three" });
  const { names, skipped } = await selectedLines([folder, join(folder, "2024", "todo.txt")]);
  expect(names).toEqual(["2023/notes.txt", "2024/notes.txt", "todo.txt"]);
  expect(reasons(skipped)).toEqual({ "todo.txt": "given twice" });
});

test("a missing file, an empty folder and a false zip each get their own message", async () => {
  await expect(selectedLines("absent.txt")).rejects.toThrow(
    "Cannot read absent.txt: no such file or directory",
  );
  await expect(selectedLines(folderWith())).rejects.toThrow(/No text files in/);
  await expect(selectedLines(fileWith("<html>", "a.zip"))).rejects.toThrow(
    /a\.zip: it is damaged or misnamed/,
  );
});

test("a zip that declares too much text is refused before any is read", async () => {
  const zip = Buffer.from(zipSync({ "a.txt": strToU8("owls ".repeat(100)) }));
  const declaredSize = zip.indexOf("PK\x01\x02") + 24;
  zip.writeUInt32LE(4e9, declaredSize);
  await expect(selectedLines(fileWith(zip, "a.zip"))).rejects.toThrow(/expands past the limit/);
});
