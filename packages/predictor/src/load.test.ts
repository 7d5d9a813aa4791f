import { once } from "node:events";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";
import { fileWith, speeches } from "@foreword/testing";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { modelOf } from "../test/models.ts";
import { loadPredictor, MAX_MODEL_BYTES, ModelError } from "./index.ts";

const OWLS = "owls hunt mice";
const [VERSION_AT, CHECKSUM_AT, BODY_AT] = [11, 21, 25];

function edited(bytes, edit) {
  const copy = Buffer.from(bytes);
  edit(copy);
  return copy;
}

async function refusal(source) {
  const error = await loadPredictor(source).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ModelError);
  return `${error.code}: ${error.message}`;
}

test("loads bytes at any alignment, a buffer, a response, a file and an address", async () => {
  const bytes = await modelOf(OWLS);
  const server = createServer((request, response) => {
    response.statusCode = request.url === "/model.fwd" ? 200 : 404;
    response.end(bytes);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const sources = [
    Buffer.concat([Buffer.of(0), bytes]).subarray(1),
    bytes.buffer,
    new Response(bytes),
    pathToFileURL(fileWith(bytes, "modèle one.fwd")),
    new URL("/model.fwd", origin),
  ];
  for (const source of sources)
    expect((await loadPredictor(source)).predict("owls hunt")[0].word).toBe("mice");

  const progress = [];
  await loadPredictor(`${origin}/model.fwd`, { onProgress: (...report) => progress.push(report) });
  expect(progress.at(-1)).toEqual([bytes.length, bytes.length]);
  expect(await refusal(`${origin}/other.fwd`)).toMatch(/^unreachable: .*other\.fwd.*404/);
});

test.each([
  ["nothing", () => new Uint8Array(0), /^empty/],
  ["a page", () => Buffer.from("<!DOCTYPE html><title>404</title>"), /^not-a-model.*HTML/],
  ["a pointer", () => Buffer.from("version https://git-lfs.github.com/spec/v1\n"), /^not-a-model.*Git LFS/],
  ["an ARPA file", () => Buffer.from("\n\\data\\\nngram 1=3\n"), /^not-a-model.*arpa import/],
  ["text", () => Buffer.from(OWLS), /^not-a-model/],
  ["half a file", (bytes) => bytes.subarray(0, bytes.length / 2), /^truncated/],
  ["half a header", (bytes) => bytes.subarray(0, 12), /^truncated/],
  ["a longer file", (bytes) => Buffer.concat([bytes, bytes]), /^corrupt/],
  [
    "a newer version",
    (bytes) => edited(bytes, (copy) => copy.writeUInt32LE(2, VERSION_AT)),
    /^newer-version/,
  ],
  [
    "too much",
    () => new Response("", { headers: { "content-length": `${MAX_MODEL_BYTES + 1}` } }),
    /^too-large/,
  ],
  ["a missing file", () => pathToFileURL("no-such-model.fwd"), /^unreachable.*no-such-model/],
])("%s is refused by name", async (_, make, message) => {
  expect(await refusal(make(await modelOf(OWLS)))).toMatch(message);
});

test("any flipped bit is refused", async () => {
  const bytes = await modelOf(OWLS, { profanity: false });
  for (let bit = 0; bit < 8 * bytes.length; bit += bit < 8 * BODY_AT ? 1 : 13) {
    await refusal(edited(bytes, (copy) => copy.writeUInt8(copy[bit >> 3] ^ (1 << (bit & 7)), bit >> 3)));
  }
});

test("damage behind a valid checksum is refused, or else still gives answers", async () => {
  const text = speeches(2000, 2000).slice(0, 700);
  const bytes = await modelOf(text, { profanity: false, locale: "xx", bits: 3 });
  const damage = fc.tuple(fc.noBias(fc.integer({ min: BODY_AT, max: bytes.length - 1 })), fc.nat(255));
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 3 }), async (changes) => {
      const damaged = edited(bytes, (copy) => {
        for (const [at, byte] of changes) copy[at] = byte;
        copy.writeUInt32LE(crc32(copy.subarray(BODY_AT)), CHECKSUM_AT);
      });
      const loaded = await loadPredictor(damaged).catch((error) => error);
      outcomes.add(loaded instanceof Error ? loaded.code : "loaded");
      if (loaded instanceof Error) return;
      for (let end = 0; end < text.length; end += 47) {
        for (const { probability } of loaded.suggest(text.slice(0, end), { k: 8 }))
          expect(probability).not.toBeNaN();
      }
    }),
    { numRuns: 1500 },
  );
  expect(outcomes).toEqual(new Set(["malformed", "loaded"]));
});
