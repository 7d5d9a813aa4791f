import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadPredictor } from "@foreword/predictor";
import { fileWith, speeches } from "@foreword/testing";
import { train } from "@foreword/trainer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { arpaText, OWLS, referenceModel } from "../test/arpa-text.ts";
import { ArpaError } from "./errors.ts";
import { exportArpa } from "./export.ts";
import { importArpa } from "./import.ts";

async function imported(text, options = {}, name = "owls.arpa") {
  const result = await importArpa(fileWith(text, name), { bits: 32, ...options });
  const predictor = await loadPredictor(result.bytes, { adapt: false });
  const offers = (before) => predictor.predict(before, { k: 10 }).map(({ word }) => word);
  return { ...result, predictor, offers, model: referenceModel([...exportArpa(result.bytes)].join("")) };
}

test("an imported model predicts from its longest n-grams", async () => {
  const { offers } = await imported(OWLS);
  expect(offers("Owls hunt")[0]).toBe("mice");
  expect(offers("They hunt")[0]).toBe("voles");
});

test("CRLF, a byte order mark and gzip make no difference", async () => {
  const { model } = await imported(gzipSync(`\ufeff${OWLS.replaceAll("\n", "\r\n")}`), {}, "owls.arpa.gz");
  expect(model.ngrams).toEqual((await imported(OWLS)).model.ngrams);
  await expect(imported(OWLS.replace("-0.9 voles", "voles").replaceAll("\n", "\r\n"))).rejects.toThrow(
    "line 13:",
  );
});

test("any n-grams, in any order and with any prefixes or suffixes missing, keep their meaning", async () => {
  const words = ["ant", "bee", "cat"];
  const word = fc.constantFrom(...words);
  const value = fc.integer({ min: -300, max: -1 }).map((hundredths) => hundredths / 100);
  const level = (order) =>
    fc.uniqueArray(fc.tuple(value, fc.array(word, { minLength: order, maxLength: order }), value), {
      selector: ([, ngram]) => ngram.join(),
      minLength: 1,
    });
  const query = fc.array(word, { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      level(2),
      level(3),
      level(4),
      fc.array(query, { minLength: 30 }),
      async (two, three, four, queries) => {
        const text = arpaText(
          words.map((unigram) => `-0.5 ${unigram} -0.25`),
          ...[two, three, four].map((entries) => entries.map((entry) => entry.flat().join(" "))),
        );
        const [{ model }, reference] = [await imported(text), referenceModel(text)];
        for (const ngram of queries)
          expect(model.logProbability(ngram)).toBeCloseTo(reference.logProbability(ngram), 4);
      },
    ),
    { numRuns: 40 },
  );
});

test("a file with no <unk> and no sentence marks gives them its least probability", async () => {
  const { predictor } = await imported(arpaText(["-0.25 owls", "-0.5 mice"]));
  expect(predictor.logProbabilities("voles").map(({ logProbability }) => logProbability)).toEqual([
    expect.closeTo(-0.5),
    expect.closeTo(-0.5),
  ]);
});

test("case variants become one word, whose context is their weighted mixture", async () => {
  const log = Math.log10;
  const { model, offers, tokens } = await imported(
    arpaText(
      [`${log(0.3)} Owl ${log(0.2 / 0.4)}`, `${log(0.1)} owl`, `${log(0.6)} hunts`],
      [`${log(0.8)} Owl hunts`],
    ),
  );
  expect(tokens.merged).toBe(1);
  expect(offers("an")).toEqual(["hunts", "Owl"]);
  expect(10 ** model.logProbability(["owl"])).toBeCloseTo(0.4, 5);
  expect(10 ** model.logProbability(["owl", "hunts"])).toBeCloseTo(0.75 * 0.8 + 0.25 * 0.6, 5);
});

test("a real model still sums to 1 in every context once many of its words are merged", async () => {
  const { bytes } = await train([fileWith(speeches(1995, 1995).slice(0, 4000))], { bits: 32, order: 3 });
  const variants = { to: "The", and: "THE", we: "Of", that: "17", in: "1,000", our: "our,", is: "is_it" };
  const text = [...exportArpa(bytes)]
    .join("")
    .replace(/(?<=\s)[a-z]+(?=\s)/g, (word) => variants[word] ?? word);
  const { model, tokens } = await imported(text);
  expect(tokens.merged).toBeGreaterThanOrEqual(6);
  for (const context of model.ngrams.filter((ngram) => ngram.length < 3 && !ngram.includes("</s>"))) {
    const total = model.words.reduce((sum, word) => sum + 10 ** model.logProbability([...context, word]), 0);
    expect(total).toBeCloseTo(1, 4);
  }
});

test("only words are offered, and never a blocked one", async () => {
  const junk = ["hello,", "new_york", "'s", "<NOISE>", "1999", "!", "x".repeat(300), "Darn"];
  const text = arpaText([...junk, "owls"].map((token) => `-1 ${token}`));
  const { offers, tokens } = await imported(text, { profanity: fileWith("darn") });
  expect(offers("the")).toEqual(["owls"]);
  expect(tokens.unreadable).toBe(3);
});

test("a vocabulary all in capitals does not shout", async () => {
  expect(
    (await imported(OWLS.replace(/ [a-z]{4,}/g, (word) => word.toUpperCase()))).offers("owls hunt")[0],
  ).toBe("mice");
});

test("a damaged file either imports and predicts or is refused with a reason", async () => {
  const pieces = OWLS.split(/(\s)/);
  const oddities = [
    "",
    "\n",
    "\\",
    "1e999",
    "-1e999",
    "0",
    "98",
    "<s>",
    "</s>",
    "OWLS",
    "\u00a0",
    "ngram 1=0",
    "\\end\\",
  ];
  const edit = fc.tuple(
    fc.nat(pieces.length - 1),
    fc.oneof(fc.constantFrom(...pieces, ...oddities), fc.string()),
  );
  const path = fileWith("");
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      writeFileSync(path, edits.reduce((edited, [at, piece]) => edited.with(at, piece), pieces).join(""));
      const result = await importArpa(path).catch((error) => error);
      if (result instanceof Error) return void expect(result).toBeInstanceOf(ArpaError);
      const suggestions = (await loadPredictor(result.bytes)).predict("owls hunt");
      expect(suggestions.filter(({ probability }) => !Number.isFinite(probability))).toEqual([]);
    }),
    { numRuns: 400 },
  );
});
