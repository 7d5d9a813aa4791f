import { readModel, replaceNetwork } from "@foreword/model-format";
import { loadNetwork, type Network } from "@foreword/neural";
import { fileWith, speeches } from "@foreword/testing";
import { train } from "@foreword/trainer";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Backoff } from "./backoff.ts";
import { compareRated } from "./distribution.ts";
import { loadPredictor } from "./load.ts";
import { Mixture } from "./mixture.ts";

let trained: ReturnType<typeof train> | undefined;

/** Its shortlist holds about a third of its words. */
async function setUp() {
  trained ??= train([fileWith(speeches(1990, 2000))], {
    holdout: 0.05,
    threads: 1,
    neural: { tokens: 190_000 },
  });
  const { bytes } = await trained;
  const model = readModel(bytes);
  const network = (await loadNetwork(model.network as Uint8Array, model.vocabulary.size)) as Network;
  const everyId = Array.from({ length: model.vocabulary.size }, (_, id) => id);
  return { bytes, model, network, everyId, mixture: new Mixture(model, network) };
}

const unseen = speeches(2001, 2001).split("\n");
const contexts = fc
  .tuple(fc.constantFrom(...unseen), fc.nat(15))
  .map(([line, words]) => line.split(" ").slice(0, words).join(" "));

afterEach(() => {
  vi.unstubAllGlobals();
});

test("the best of any range are those that a scan finds", async () => {
  const { model, mixture, everyId } = await setUp();
  const { tokenizer, vocabulary } = model;
  const lengths = fc.constantFrom(1, 7, 40, 300, vocabulary.size);
  fc.assert(
    fc.property(
      contexts,
      fc.nat(vocabulary.size - 1),
      lengths,
      fc.integer({ min: 1, max: 40 }),
      (text, first, length, k) => {
        const end = Math.min(vocabulary.size, first + length);
        mixture.moveTo([
          0,
          0,
          ...tokenizer
            .sentences(text)
            .flat()
            .map((token) => vocabulary.idOf(token)),
        ]);
        const scanned = everyId
          .slice(first, end)
          .map((id) => mixture.rate(id))
          .sort(compareRated);
        expect(mixture.top({ first, end }, k)).toEqual(scanned.slice(0, k));
      },
    ),
    { numRuns: 400 },
  );
});

test("the network's weight is shared out in full", async () => {
  const { model, network, mixture, everyId } = await setUp();
  const sums = [mixture, new Backoff(model)].map((distribution) => {
    distribution.moveTo([0, 0, model.vocabulary.idOf("the")]);
    return everyId.reduce((sum, id) => sum + distribution.rate(id).probability, 0);
  });
  expect(network.ids.length).toBeLessThan(everyId.length / 2);
  expect(sums[0]).toBeCloseTo((1 - network.weight) * sums[1] + network.weight, 4);
});

test("the mixture finds unseen text likelier than the trie alone", async () => {
  const { bytes } = await setUp();
  const [mixed, alone] = await Promise.all(
    [true, false].map(async (neural) => {
      const predictor = await loadPredictor(bytes, { neural });
      const known = unseen.flatMap((line) => predictor.logProbabilities(line)).filter(({ known }) => known);
      return 10 ** (-known.reduce((sum, { logProbability }) => sum + logProbability, 0) / known.length);
    }),
  );
  expect(mixed).toBeLessThan(0.97 * alone);
});

test("predict, suggest, score and explain agree, whatever was asked before", async () => {
  const { bytes } = await setUp();
  const used = await loadPredictor(bytes);
  expect(used.network).toBe("used");
  await fc.assert(
    fc.asyncProperty(contexts, async (text) => {
      const [best] = (await loadPredictor(bytes)).predict(`${text} `);
      expect(used.predict(`${text} `)[0]).toEqual(best);
      expect(used.suggest(`${text} ${best.word[0]}`)[0]).toEqual(best);
      expect(used.score(`${text} `, [best.word])).toEqual([best]);
      const { shares } = used.explain(`${text} `, best.word);
      expect(shares.network).toBeGreaterThan(0);
      expect(shares.backoff + shares.network + shares.text).toBeCloseTo(1, 9);
    }),
    { numRuns: 20 },
  );
});

test("a blocked word stays blocked", async () => {
  const { bytes } = await setUp();
  const predictor = await loadPredictor(bytes);
  expect(predictor.predict("The United")[0].word).toBe("States");
  predictor.block("states");
  expect(predictor.suggest("The United st", { k: 50 }).map(({ word }) => word)).not.toContain("States");
});

test("with the network off or unsupported, the answers are those of the trie alone", async () => {
  const { bytes } = await setUp();
  const off = await loadPredictor(bytes, { neural: false });
  vi.stubGlobal("WebAssembly", undefined);
  const unsupported = await loadPredictor(bytes);
  const absent = await loadPredictor(replaceNetwork(bytes, new Uint8Array(0)));
  expect([off, unsupported, absent].map(({ network }) => network)).toEqual(["off", "unsupported", "absent"]);
  for (const predictor of [off, unsupported])
    expect(predictor.predict("We must")).toEqual(absent.predict("We must"));
});
