import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { folderWith, speeches } from "@foreword/testing";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { downloadCorpus } from "./download.ts";

const TEXTS = {
  "final/en_US/en_US.news.txt": speeches(1990, 1993),
  "final/de_DE/de_DE.news.txt": "Nachrichten",
};
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));
const zipOf = (texts) => zipSync(mapValues(texts, (text) => strToU8(text)));
const ZIP = zipOf(TEXTS);
const checksums = mapValues(TEXTS, (text) => createHash("sha256").update(text).digest("hex"));

/** A local server, and a folder to download into. */
async function setUp(answer) {
  const ranges = [];
  const server = createServer((request, response) => {
    ranges.push(request.headers.range);
    answer(request, response, ranges.length);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const root = folderWith();
  const url = `http://127.0.0.1:${server.address().port}/corpus.zip`;
  return {
    ranges,
    root,
    download: (options) => downloadCorpus(url, join(root, "data"), { checksums, ...options }),
    english: () => readFileSync(join(root, "data", "en_US", "en_US.news.txt"), "utf8"),
    files: () => readdirSync(root, { recursive: true }).filter((name) => statSync(join(root, name)).isFile()),
  };
}

function send(request, response, { zip = ZIP, resumable = true, cutAfter = Infinity } = {}) {
  const start = resumable ? Number(/\d+/.exec(request.headers.range ?? "0")[0]) : 0;
  if (start >= zip.length) return response.writeHead(416, { "content-range": `bytes */${zip.length}` }).end();
  const range = start > 0 && { "content-range": `bytes ${start}-${zip.length - 1}/${zip.length}` };
  response.writeHead(range ? 206 : 200, { "content-length": zip.length - start, ...range });
  if (start + cutAfter >= zip.length) return response.end(zip.subarray(start));
  response.write(zip.subarray(start, start + cutAfter), () => setTimeout(() => response.destroy(), 200));
}

test("unpacks one locale, and fetches the zip only once", async () => {
  const { download, english, files, ranges } = await setUp(send);
  const progress = [];
  await download({ onProgress: (report) => progress.push(report) });
  expect(english()).toBe(TEXTS["final/en_US/en_US.news.txt"]);
  expect(files().filter((name) => name.endsWith(".txt"))).toHaveLength(1);
  expect(progress).toContainEqual({ stage: "Downloading", done: ZIP.length, total: ZIP.length });
  expect((await download()).archive).toBeUndefined();
  expect(readFileSync((await download({ locale: "de" })).files[0], "utf8")).toBe("Nachrichten");
  expect(ranges).toHaveLength(1);
});

test("follows a redirect, and resumes after each cut", async () => {
  const { download, english, ranges } = await setUp((request, response) => {
    if (request.url === "/corpus.zip") response.writeHead(302, { location: "/moved.zip" }).end();
    else send(request, response, { cutAfter: 15_000 });
  });
  await download();
  expect(english()).toBe(TEXTS["final/en_US/en_US.news.txt"]);
  expect(ranges).toContain("bytes=15000-");
});

test("a later run resumes what an earlier one left", async () => {
  let working = false;
  const { download, english, ranges } = await setUp((request, response, count) => {
    if (count === 1 || working) send(request, response, { cutAfter: working ? Infinity : 9000 });
    else response.writeHead(503).end();
  });
  await expect(download()).rejects.toThrow(/503.*again to resume/);
  working = true;
  await download();
  expect(ranges.at(-1)).toBe("bytes=9000-");
  expect(english()).toBe(TEXTS["final/en_US/en_US.news.txt"]);
});

test("starts again when the server cannot resume, and gives up if that never ends", async () => {
  const cutOnce = await setUp((request, response, count) =>
    send(request, response, { resumable: false, cutAfter: count === 1 ? 9000 : Infinity }),
  );
  await cutOnce.download();
  expect(cutOnce.english()).toBe(TEXTS["final/en_US/en_US.news.txt"]);
  const always = await setUp((request, response) =>
    send(request, response, { resumable: false, cutAfter: 9000 }),
  );
  await expect(always.download()).rejects.toThrow(/Cannot download/);
});

test.each([
  ["an error", (_, response) => response.writeHead(404).end("gone"), /answered 404/],
  [
    "a web page",
    (_, response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>"),
    /web page/,
  ],
  ["something else", (_, response) => response.end("not a zip"), /damaged.*removed/],
  ["too much", (_, response) => response.writeHead(200, { "content-length": 5e9 }).write("PK"), /over 1 GB/],
  ["altered text", (_, response) => response.end(zipOf(mapValues(TEXTS, () => "altered"))), /wrong SHA-256/],
  ["a zip without the texts", (_, response) => response.end(zipOf({ "a.txt": "a" })), /has no final\/en_US/],
  [
    "a climbing entry",
    (_, response) => response.end(zipOf({ "../../out.txt": "out", ...TEXTS })),
    /invalid relative path/,
  ],
])("an answer of %s leaves a clear error and no file", async (_, answer, message) => {
  const { download, files } = await setUp(answer);
  await expect(download()).rejects.toThrow(message);
  expect(files()).toEqual([]);
});

test("never replaces a file that the user has changed", async () => {
  const { download, english } = await setUp(send);
  writeFileSync((await download()).files[0], "my edits");
  await expect(download()).rejects.toThrow(/differs from the course's file/);
  expect(english()).toBe("my edits");
});

test("a locale that the corpus lacks is refused before any request", async () => {
  const { download, ranges } = await setUp(send);
  await expect(download({ locale: "fr" })).rejects.toThrow(
    "The corpus has no fr_FR. Choose from en_US, de_DE.",
  );
  expect(ranges).toEqual([]);
});
