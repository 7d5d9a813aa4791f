import fc from "fast-check";
import { expect, test } from "vitest";
import { cutIntoBlocks } from "./blocks.ts";

async function blocksOf(text, chunkBytes, blockBytes, maxLineBytes) {
  const bytes = Buffer.from(text);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
  }
  const blocks = [];
  for await (const block of cutIntoBlocks(chunks(), blockBytes, maxLineBytes)) {
    const sent = structuredClone(block, { transfer: [block.buffer] });
    blocks.push(new TextDecoder("utf-8", { fatal: true }).decode(sent));
  }
  return blocks;
}

const linesOf = (blocks) => blocks.flatMap((block) => block.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/));
const text = fc.string({ unit: fc.constantFrom(..."aaaabbbé€😀 \r\n"), maxLength: 200, size: "max" });
const size = fc.integer({ min: 1, max: 16 });

test("blocks hold every line whole, and each can be transferred", async () => {
  await fc.assert(
    fc.asyncProperty(text, size, size, async (text, chunkBytes, blockBytes) => {
      expect(linesOf(await blocksOf(text, chunkBytes, blockBytes, 1000))).toEqual(
        text ? linesOf([text]) : [],
      );
    }),
  );
});

test("a huge line is cut at the same places however its bytes arrive", async () => {
  await fc.assert(
    fc.asyncProperty(text, size, size, async (text, chunkBytes, blockBytes) => {
      const lines = linesOf(await blocksOf(text, chunkBytes, blockBytes, 16));
      expect(lines).toEqual(linesOf(await blocksOf(text, 1000, 16, 16)));
      expect(lines.join("")).toBe(text.replace(/[\r\n]/g, ""));
      expect(lines.filter((line) => Buffer.byteLength(line) > 16)).toEqual([]);
    }),
  );
});

test("a huge line is cut between words", async () => {
  expect(await blocksOf("owls hunt mice at night", 3, 4, 12)).toEqual(["owls hunt", " mice at", " night\n"]);
});
