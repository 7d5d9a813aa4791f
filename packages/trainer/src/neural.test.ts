import { join } from "node:path";
import { readModel } from "@foreword/model-format";
import { describeNetwork } from "@foreword/neural";
import { fileWith, folderWith, speeches } from "@foreword/testing";
import { expect, test } from "vitest";
import { train } from "./train.ts";

const text = speeches(1996, 2000);

function networkOf(bytes: Uint8Array) {
  const { network = new Uint8Array(0), vocabulary } = readModel(bytes);
  return describeNetwork(network, vocabulary.size);
}

test("the size limit covers both parts, and lines are set aside to tune the weight", async () => {
  const notes: (string | undefined)[] = [];
  const { bytes, info, sources } = await train([fileWith(text)], {
    maxSize: 60_000,
    neural: { tokens: 20_000 },
    onProgress: ({ note }) => notes.push(note),
  });
  expect(bytes.length).toBeLessThanOrEqual(60_000);
  expect(bytes.length).toBeGreaterThan(55_000);
  expect(info.networkBytes).toBeGreaterThan(5000);
  expect(sources[0].heldOut.length).toBeGreaterThan(5);
  expect(info.provenance.options.holdout).toBe("0.02");
  expect(notes).toContainEqual(expect.stringMatching(/tokens, held-out loss \d/));
});

test("a network that has learned more gets more weight", async () => {
  const weightAfter = async (tokens: number) =>
    networkOf((await train([fileWith(text)], { holdout: 0.1, neural: { tokens } })).bytes).weight;
  expect(await weightAfter(150_000)).toBeGreaterThan((await weightAfter(1)) + 0.1);
});

test("a finished checkpoint serves other n-gram options", async () => {
  const inputs = [fileWith(text)];
  const neural = { tokens: 5000, checkpoint: join(folderWith(), "network.ckpt") };
  const first = await train(inputs, { neural });
  const stages = new Set<string>();
  const second = await train(inputs, {
    neural,
    order: 2,
    method: "katz",
    vocabularySize: 2500,
    onProgress: ({ stage }) => stages.add(stage),
  });
  expect(stages).toContain("Using the checkpoint's finished network");
  expect(stages).not.toContain("Training the network");
  expect(second.info.words).toBeLessThan(first.info.words);
  expect(networkOf(second.bytes).parameters).toBe(networkOf(first.bytes).parameters);
});

test("one thread and a budget in tokens give the same file", async () => {
  const inputs = [fileWith(text)];
  const options = { threads: 1, neural: { tokens: 5000 } };
  expect((await train(inputs, options)).bytes).toEqual((await train(inputs, options)).bytes);
});

test("three words lose no line to tuning", async () => {
  const { info } = await train([fileWith("one two three")], { neural: {} });
  expect(info.words).toBe(3);
  expect(info.networkBytes).toBeGreaterThan(0);
});

test("a method without probabilities is refused before anything is read", async () => {
  await expect(train(["missing.txt"], { method: "stupid-backoff", neural: {} })).rejects.toThrow(
    /only scores/,
  );
});
