import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadNetwork, writeNetwork } from "@foreword/neural";
import { fileWith, folderWith, speeches } from "@foreword/testing";
import { expect, test } from "vitest";
import { readCheckpoint } from "./checkpoint.ts";
import type { NetworkProgress } from "./options.ts";
import { estimateBytes } from "./quantise.ts";
import { trainNetwork } from "./train.ts";

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .trim()
    .split("\n")
    .map((line) => line.match(/[a-z']+/g) ?? [])
    .filter((line) => line.length > 0);
const lines = wordsOf(speeches(1990, 2000));

function textOf(source: string[][], arrange = (words: string[]) => words) {
  const tokens = ["</s>", "<unk>", ...arrange([...new Set(source.flat())])];
  const idOf = new Map(tokens.map((token, id) => [token, id]));
  const encode = (line: string[]) => line.map((word) => idOf.get(word) ?? 1);
  const ids = Uint16Array.from([0, ...source.flatMap((line) => [...encode(line), 0, 0])]);
  return { tokens, encode, segments: [{ length: ids.length, weight: 1, read: () => ids }] };
}

const few = textOf(lines.slice(0, 300));
const QUICK = { tokens: 10_000, threads: 1, maxBytes: 20_000 };

test("a tiny network learns English in seconds, and keeps it when quantised", async () => {
  const text = textOf(lines.filter((_, index) => index % 20 !== 0));
  const losses: number[] = [];
  const onProgress = ({ heldOutLoss }: NetworkProgress) => losses.push(heldOutLoss);
  const trained = await trainNetwork(text, { threads: 2, onProgress });
  // Training starts at the unigram distribution.
  expect(trained.heldOutLoss).toBeLessThan(losses[0] - 0.7);

  const bytes = writeNetwork({ ...trained.network, weight: 0.5 });
  expect(bytes.length / estimateBytes({ classes: 2048, width: 32, units: 64 })).toBeCloseTo(1, 1);
  const network = await loadNetwork(bytes, text.tokens.length);
  if (!network) throw new Error("no SIMD");
  const unseen = lines.filter((_, index) => index % 20 === 0).map((line) => [0, ...text.encode(line), 0]);
  const surprises = unseen.flatMap((ids) =>
    ids.slice(1).map((id, at) => -Math.log(network.predict(ids.slice(0, at + 1))[network.classes[id]])),
  );
  expect(surprises.reduce((a, b) => a + b) / surprises.length).toBeLessThan(losses[0] - 0.7);
  const next = network.predict([0, ...text.encode(["president", "of", "the", "united"])]);
  expect(text.tokens[network.ids[next.indexOf(Math.max(...next))]]).toBe("states");
});

test("one thread and a budget in tokens give the same weights every time", async () => {
  const [first, second, reseeded] = await Promise.all(
    [1, 1, 2].map((seed) => trainNetwork(few, { ...QUICK, seed })),
  );
  expect(second.network).toEqual(first.network);
  expect(reseeded.network).not.toEqual(first.network);
});

test("a budget in minutes ends training", async () => {
  const { tokens, seconds } = await trainNetwork(few, { ...QUICK, tokens: 1e12, minutes: 0.01 });
  expect(seconds).toBeGreaterThanOrEqual(0.6);
  expect(tokens).toBeLessThan(1e12);
});

test("an interrupted run goes on from its checkpoint", async () => {
  const checkpoint = join(folderWith(), "new folder", "network.ckpt");
  const onProgress = () => {
    if (readCheckpoint(checkpoint)?.steps) throw new Error("interrupted");
  };
  await expect(
    trainNetwork(few, { ...QUICK, tokens: 1e12, minutes: 0.2, checkpoint, onProgress }),
  ).rejects.toThrow("interrupted");
  const saved = readCheckpoint(checkpoint);
  if (!saved) throw new Error("no checkpoint");

  const reports: NetworkProgress[] = [];
  const tokens = saved.tokens + 5120;
  const resumed = await trainNetwork(few, {
    ...QUICK,
    tokens,
    checkpoint,
    onProgress: (report) => reports.push(report),
  });
  expect(reports[0]).toMatchObject({ tokens: saved.tokens, fraction: saved.tokens / tokens });
  expect(reports[0].seconds).toBeCloseTo(saved.seconds, 0);
  expect(Math.abs(reports[0].heldOutLoss - saved.heldOutLoss)).toBeLessThan(0.3);
  expect(resumed).toMatchObject({ tokens, reused: false });
});

test("a finished checkpoint serves any numbering of the same text, and nothing else", async () => {
  const checkpoint = join(folderWith(), "network.ckpt");
  const options = { ...QUICK, checkpoint };
  const first = await trainNetwork(few, options);
  const renumbered = textOf(lines.slice(0, 300), (words) => words.sort());
  const second = await trainNetwork(renumbered, options);
  expect(second.reused).toBe(true);
  const [before, after] = await Promise.all(
    (
      [
        [first, few],
        [second, renumbered],
      ] as const
    ).map(async ([{ network }, { tokens, encode }]) => {
      const loaded = await loadNetwork(writeNetwork({ ...network, weight: 1 }), tokens.length);
      const [of, the] = encode(["of", "the"]);
      return loaded?.predict([0, of])[loaded.classes[the]] as number;
    }),
  );
  expect(after).toBeCloseTo(before, 5);

  await expect(trainNetwork(textOf(lines.slice(0, 301)), options)).rejects.toThrow(/trained on other text/);
  await expect(trainNetwork(few, { ...options, maxBytes: 5000 })).rejects.toThrow(/larger --max-size/);
  writeFileSync(checkpoint, readFileSync(checkpoint).subarray(0, -4));
  await expect(trainNetwork(few, options)).rejects.toThrow(/is damaged/);
});

test("a file that is not a checkpoint is left as it is", async () => {
  const checkpoint = fileWith("my notes");
  await expect(trainNetwork(few, { ...QUICK, checkpoint })).rejects.toThrow(/is not a checkpoint/);
  expect(readFileSync(checkpoint, "utf8")).toBe("my notes");
});

test("three words are enough to train on", async () => {
  const { network } = await trainNetwork(textOf([["one", "two", "three"]]));
  expect([...network.ids]).toEqual([0, 2, 3, 4]);
});

test.each([{ minutes: 0 }, { tokens: Number.NaN }, { tokens: Infinity }])(
  "the budget %o is refused",
  async (budget) => {
    await expect(trainNetwork(few, budget)).rejects.toThrow(/must be a number above 0/);
  },
);

test("a checkpoint path that cannot be used is refused before any training", async () => {
  const endless = { ...QUICK, tokens: 1e12 };
  await expect(trainNetwork(few, { ...endless, checkpoint: folderWith() })).rejects.toThrow(/is not a file/);
  const underFile = join(fileWith(""), "network.ckpt");
  await expect(trainNetwork(few, { ...endless, checkpoint: underFile })).rejects.toThrow(
    /Cannot write the checkpoint/,
  );
});
