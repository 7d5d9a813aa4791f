import { ModelError } from "@foreword/model-format";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { describeNetwork } from "./describe.ts";
import type { StoredNetwork } from "./format.ts";
import { Lstm } from "./lstm.ts";
import { loadNetwork, type Network } from "./network.ts";
import { type PlainLayer, quantiseLayer, writeNetwork } from "./write.ts";

const VOCABULARY = 60;
const [WIDTH, UNITS] = [16, 32];
const ids = Uint32Array.from({ length: 20 }, (_, place) => 3 * place);
const bitsOf = (rows: number) => Uint8Array.from({ length: rows }, (_, row) => 1 + (row % 7));

/** Rows of every bit width whose weights are all representable, so that quantising them loses nothing. */
function exactLayer(rows: number, columns: number, peak: number): PlainLayer {
  const noise = fc.sample(fc.noBias(fc.nat(1 << 20)), rows * (columns + 1)).values();
  const next = () => noise.next().value as number;
  return {
    rows: Array.from(bitsOf(rows), (bits) => {
      const top = 2 ** bits - 1;
      const codes = Array.from({ length: columns }, (_, column) => (column === 0 ? top : next() & top));
      return Float32Array.from(codes, (code) => ((2 * code - top) * peak) / 2 ** bits);
    }),
    biases: Array.from({ length: rows }, () => ((next() % 512) - 256) / 256),
  };
}

const embeddings = exactLayer(ids.length + 1, WIDTH, 2);
const gates = exactLayer(3 * UNITS, 2 * WIDTH, 0.5);
const projection = exactLayer(WIDTH, UNITS, 0.5);
const [storedEmbeddings, storedGates, storedProjection] = [embeddings, gates, projection].map((layer) =>
  quantiseLayer(layer, bitsOf(layer.rows.length)),
);
const stored: StoredNetwork = {
  weight: 0.25,
  ids,
  embeddings: storedEmbeddings,
  gates: storedGates,
  projection: storedProjection,
};
const bytes = writeNetwork(stored);
const load = async () => (await loadNetwork(bytes, VOCABULARY)) as Network;

function plainPredict(line: number[]): number[] {
  const apply = ({ rows, biases }: PlainLayer, input: number[]) =>
    rows.map((row, i) => row.reduce((sum, weight, k) => sum + weight * input[k], biases[i]));
  const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));
  let output: number[] = Array(WIDTH).fill(0);
  let cells: number[] = Array(UNITS).fill(0);
  for (const id of line) {
    const values = apply(gates, [
      ...embeddings.rows[ids.includes(id) ? ids.indexOf(id) : ids.length],
      ...output,
    ]);
    cells = cells.map(
      (cell, i) => sigmoid(values[i]) * cell + (1 - sigmoid(values[i])) * Math.tanh(values[UNITS + i]),
    );
    output = apply(
      projection,
      cells.map((cell, i) => cell * sigmoid(values[2 * UNITS + i])),
    );
  }
  const odds = apply(embeddings, output).map(Math.exp);
  return odds.map((share) => share / odds.reduce((a, b) => a + b));
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("the kernels agree with the equations", async () => {
  const network = await load();
  expect(network).toMatchObject({ weight: 0.25, ids });
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: VOCABULARY - 1 })), (words) => {
      const actual = network.predict([0, ...words]);
      const gaps = plainPredict([0, ...words]).map((expected, i) => Math.abs(Math.log(actual[i] / expected)));
      expect(actual).toHaveLength(ids.length + 1);
      expect(Math.max(...gaps)).toBeLessThan(0.01);
    }),
  );
});

test("an answer never depends on earlier calls", async () => {
  const used = await load();
  const contexts = fc.array(fc.array(fc.constantFrom(0, 3, 4, 6), { maxLength: 5 }), {
    minLength: 12,
    maxLength: 20,
  });
  await fc.assert(
    fc.asyncProperty(contexts, async (all) => {
      for (const context of all) expect(used.predict(context)).toEqual((await load()).predict(context));
    }),
    { numRuns: 15 },
  );
});

test("a sentence's end keeps the state, and a line's end clears it", async () => {
  const network = await load();
  const after = (context: number[]) => network.predict(context).slice();
  expect(after([0, 3, 0, 0, 6])).toEqual(after([0, 6]));
  expect(after([0, 3, 0, 6])).not.toEqual(after([0, 6]));
  expect(after([])).toEqual(after([0]));
});

test("typing costs one step a word, also when looking ahead and coming back", async () => {
  const network = await load();
  network.predict([0, 3, 6]);
  const steps = vi.spyOn(Lstm.prototype, "advance");
  for (let key = 0; key < 3; key++)
    for (const ahead of [[], [9], [9, 12]]) network.predict([0, 3, 6, ...ahead]);
  expect(steps).toHaveBeenCalledTimes(2);
  network.predict([0, 3, 6, 15]);
  expect(steps).toHaveBeenCalledTimes(3);
});

test("there is no network without WebAssembly", async () => {
  vi.stubGlobal("WebAssembly", undefined);
  expect(await loadNetwork(bytes, VOCABULARY)).toBeUndefined();
});

test.each<[string, Uint8Array]>([
  ["no bytes", new Uint8Array(0)],
  ["a cut file", bytes.subarray(0, -9)],
  ["a weight above 1", writeNetwork({ ...stored, weight: 1.5 })],
  ["an id outside the vocabulary", writeNetwork({ ...stored, ids: ids.map((id) => 2 * id) })],
  ["a repeated id", writeNetwork({ ...stored, ids: ids.with(2, 3) })],
  ["layers that do not fit together", writeNetwork({ ...stored, projection: storedGates })],
])("%s is refused", async (_, faulty) => {
  await expect(loadNetwork(faulty, VOCABULARY)).rejects.toMatchObject({
    name: "ModelError",
    code: "malformed",
  });
});

test("a later version asks for an upgrade", async () => {
  await expect(loadNetwork(bytes.with(1, 2), VOCABULARY)).rejects.toMatchObject({ code: "newer-version" });
});

test("changed bytes are refused or still give a distribution", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, value) => {
      const loaded = await loadNetwork(bytes.with(at, value), VOCABULARY).catch((error) => {
        expect(error).toBeInstanceOf(ModelError);
      });
      if (loaded) expect(loaded.predict([0, 3, 7]).reduce((a, b) => a + b)).toBeCloseTo(1, 4);
    }),
    { numRuns: 300 },
  );
});

test("a network is described without being run", () => {
  const parameters = 21 * 17 + 96 * 33 + 16 * 33;
  expect(describeNetwork(bytes, VOCABULARY)).toEqual({
    weight: 0.25,
    parameters,
    tokens: 20,
    width: 16,
    units: 32,
  });
});

test("a long line costs few steps a word, even when a look ahead moves the window", async () => {
  const network = await load();
  const steps = vi.spyOn(Lstm.prototype, "advance");
  const line = Array.from({ length: 500 }, (_, at) => 3 + 3 * (at % 19));
  for (let typed = 1; typed < line.length; typed++) {
    for (let key = 0; key < 5; key++)
      for (const ahead of [0, 1, 2]) network.predict(line.slice(0, typed + ahead));
  }
  expect(steps.mock.calls.length).toBeLessThan(2 * line.length);
  expect(network.predict(line)).toEqual((await load()).predict(line));
});

test("rare words divide their class by unigram probability", async () => {
  const shares = (await load()).classShares((id) => id);
  expect(shares[3]).toBe(1);
  expect(shares[4] / shares[2]).toBeCloseTo(2);
  expect(shares.reduce((a, b) => a + b)).toBeCloseTo(ids.length + 1);
});
