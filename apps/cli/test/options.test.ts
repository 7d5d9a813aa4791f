import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { fileWith, folderWith, speeches } from "@foreword/testing";
import { tokenize as tokenizeByDefault } from "@foreword/trainer";
import { describe, expect, test } from "vitest";
import { json, output, refusal } from "./foreword.ts";

const tokenize = async (input, flags = [], options = {}) =>
  (await output(["tokenize", "-", ...flags], { input, ...options })).trimEnd();

/** Trains on `files`, and gives the report and a way to ask the model. */
async function trained(files, flags = []) {
  const cwd = folderWith(typeof files === "string" ? { "a.txt": files } : files);
  const report = await json(["train", "*.txt", "-o", "m.fwd", ...flags], { cwd });
  const predict = (...args) => json(["predict", "-m", "m.fwd", "--no-adapt", ...args], { cwd });
  return { ...report, predict, bytes: readFileSync(join(cwd, "m.fwd")) };
}

describe("each option changes what is counted", () => {
  const PETS = "cat cat cat cat dog dog emu";
  test.each([
    ["--locale de_DE", "Nur ca. zehn", "nur ca .\nzehn", "nur ca zehn"],
    ["--join-lines", "owls\nhunt\n\nmice", "owls\nhunt\nmice", "owls hunt\nmice"],
    ["--dedupe", "owls\nmice\nowls", "owls\nmice\nowls", "owls\nmice"],
    ["--sample-lines 1", "owls\nowls", "owls\nowls", "owls"],
    ["--profanity none", "oh shit no", "oh <gap> no", "oh shit no"],
    ["--expand-contractions", "Tom's dog won't", "tom's dog won't", "tom's dog will not"],
    ["--spell-out", "1st & last", "<num> & last", "first and last"],
    ["--drop-punctuation", "Yes, go. Now", "yes , go .\nnow", "yes go\nnow"],
    ["--drop-numbers", "paid 40 euros", "paid <num> euros", "paid <gap> euros"],
    ["--remove-stop-words", "the owl and mice", "the owl and mice", "owl mice"],
    ["--remove-foreign", "hot чай now", "hot чай now", "hot <gap> now"],
    ["--dictionary cmudict", "a zorblat ran", "a zorblat ran", "a <unk> ran"],
    ["--vocabulary-size 1", PETS, PETS, "cat cat cat cat <unk> <unk> <unk>"],
    ["--min-word-count 2", PETS, PETS, "cat cat cat cat dog dog <unk>"],
    ["--coverage 80%", PETS, PETS, "cat cat cat cat dog dog <unk>"],
  ])("%s", async (flags, text, without, withIt) => {
    expect((await readAll(tokenizeByDefault([fileWith(text)]))).trimEnd()).toBe(without);
    expect(await tokenize(text, flags.split(" "))).toBe(withIt);
  });
});

test("--profanity and --dictionary take the user's own lists", async () => {
  expect(await tokenize("Darn darning", ["--profanity", fileWith("darn")])).toBe("<gap> darning");
  expect(await tokenize("owls eat mice", ["--dictionary", fileWith("Owls\nmice")])).toBe("owls <unk> mice");
});

test("--sample takes a share of the lines, and --seed decides which", async () => {
  const text = speeches(1990, 1992);
  const [all, sample, other] = await Promise.all(
    [[], ["--sample", "25%"], ["--sample", "25%", "--seed", "7"]].map((flags) => tokenize(text, flags)),
  );
  expect(sample.length / all.length).toBeCloseTo(0.25, 0.8);
  expect(other).not.toBe(sample);
});

test("--order and --min-count decide which n-grams a model holds", async () => {
  const text = `${"owls hunt mice\n".repeat(3)}owls hunt voles\n`;
  const orderOfVoles = async (flags) =>
    (await (await trained(text, flags)).predict("owls hunt", "--among", "voles"))[0].order;
  expect(await orderOfVoles([])).toBe(4);
  expect(await orderOfVoles(["--order", "1"])).toBe(1);
  expect(await orderOfVoles(["--order", "3", "--min-count", "1,1,2"])).toBe(2);
  expect(await orderOfVoles(["--min-count", "2"])).toBe(0);
});

test("--max-size and --bits decide a model's size", async () => {
  const text = speeches(1990, 1996);
  const sizeWith = async (...flags) => (await trained(text, flags)).bytes.length;
  const [whole, capped, coarse] = await Promise.all([
    sizeWith(),
    sizeWith("--max-size", "40kB"),
    sizeWith("--bits", "3"),
  ]);
  expect(capped).toBeLessThanOrEqual(40_000);
  expect(capped).toBeGreaterThan(30_000);
  expect(coarse).toBeLessThan(0.8 * whole);
});

test.each(["kneser-ney", "katz", "stupid-backoff", "longest-match"])(
  "--method %s trains and predicts",
  async (method) => {
    const { model, predict } = await trained("owls hunt mice", ["--method", method]);
    expect(model.method).toBe(method);
    expect((await predict("owls hunt"))[0].word).toBe("mice");
  },
);

test("--weights lets a small source outvote a large one", async () => {
  const files = { "large.txt": "owls hunt mice\n".repeat(6), "small.txt": "owls hunt voles\n".repeat(3) };
  const best = async (flags) => (await (await trained(files, flags)).predict("owls hunt"))[0].word;
  expect(await best([])).toBe("mice");
  expect(await best(["--weights", "small.txt=5"])).toBe("voles");
  const cwd = folderWith(files);
  expect(await refusal(["train", ".", "-o", "m.fwd", "--weights", "tiny.txt=2"], { cwd })).toContain(
    "tiny.txt",
  );
});

test("--threads and --memory leave the model as it is", async () => {
  const text = speeches(1900, 2010);
  const plain = await trained(text, ["--order", "3", "--threads", "2"]);
  const capped = await trained(text, ["--order", "3", "--threads", "1", "--memory", "400MB"]);
  expect(capped.bytes.equals(plain.bytes)).toBe(true);
  expect(await refusal(["tokenize", "-", "--memory", "1MB"], { input: "owls" })).toContain("--memory");
});

test("--neural-tokens adds a network", async () => {
  expect((await trained("owls hunt mice")).model.networkBytes).toBe(0);
  const { model, predict } = await trained("owls hunt mice\n".repeat(50), ["--neural-tokens", "2000"]);
  expect(model.networkBytes).toBeGreaterThan(0);
  expect((await predict("owls hunt"))[0].word).toBe("mice");
});

test("cleaning travels in the model, so typing is read as the training text was", async () => {
  const { predict } = await trained("We do not sleep.\nWe do sing.\nWe do sing.", ["--expand-contractions"]);
  expect((await predict("We don't"))[0]).toMatchObject({ word: "sleep", order: 5 });
});

test("the config file gives defaults, which flags override", async () => {
  const cwd = folderWith({
    "foreword.config.json": '{ "dropNumbers": true, "profanity": "blocked.txt", "order": 2 }',
    "blocked.txt": "darn",
    "other.json": '{ "spellOut": true }',
  });
  const read = (...flags) => tokenize("darn my 1st", flags, { cwd });
  expect(await read()).toBe("<gap> my <gap>");
  expect(await read("--no-drop-numbers", "--no-profanity")).toBe("darn my <num>");
  expect(await read("--no-config")).toBe("darn my <num>");
  expect(await read("--config", "other.json")).toBe("darn my first");
});
