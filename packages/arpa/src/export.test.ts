import { loadPredictor } from "@foreword/predictor";
import { fileWith, speeches } from "@foreword/testing";
import { train } from "@foreword/trainer";
import { expect, test } from "vitest";
import { referenceModel } from "../test/arpa-text.ts";
import { exportArpa } from "./export.ts";
import { importArpa } from "./import.ts";

const exported = (bytes, options) => [...exportArpa(bytes, options)].join("");

test.each(["kneser-ney", "katz"])(
  "an export of a pruned %s model scores text as the predictor does",
  async (method) => {
    const { bytes } = await train([fileWith(speeches(1990, 1995))], { method, maxSize: 80_000 });
    const reference = referenceModel(exported(bytes));
    const predictor = await loadPredictor(bytes);
    const lines = speeches(1996, 1996).split("\n").slice(0, 60);
    let context = ["<s>"];
    for (const { token, known, logProbability } of lines.flatMap((line) =>
      predictor.logProbabilities(line),
    )) {
      const ngram = [...context, known ? token : "<unk>"];
      expect(reference.logProbability(ngram)).toBeCloseTo(logProbability, 4);
      context = token === "</s>" ? ["<s>"] : ngram.slice(-4);
    }
  },
);

test("the header counts every entry, and names no empty order", async () => {
  const text = exported((await train([fileWith("Owls")], { order: 5 })).bytes);
  const declared = [...text.matchAll(/^ngram \d=(\d+)$/gm)].map(([, count]) => Number(count));
  const sections = text.split(/\\\d-grams:\n/).slice(1);
  expect(declared).toEqual([4, 2, 1]);
  expect(sections.map((section) => section.match(/^\S+\t/gm).length)).toEqual(declared);
  expect(text).toMatch(/^-99\t<s>\t\S+$/m);
  expect(text).toMatch(/^\S+\t<s> owls <\/s>\n\n\\end\\\n$/m);
});

test("a cased export comes back with its n-grams and its capitals", async () => {
  const text = `${speeches(1994, 1994)}"Well-fed" (owls) - 40% & more… see www.example.org, e.g. @owl :)\n`;
  const { bytes } = await train([fileWith(text)]);
  const first = exported(bytes, { cased: true });
  const imported = await importArpa(fileWith(first), { bits: 32 });
  expect(exported(bytes)).not.toContain("America");
  expect(imported.tokens).toMatchObject({ merged: 0, unreadable: 0 });

  const [before, after] = [first, exported(imported.bytes, { cased: true })].map(referenceModel);
  expect(after.ngrams).toEqual(before.ngrams);
  const drift = before.ngrams.map((ngram) =>
    Math.abs(after.logProbability(ngram) - before.logProbability(ngram)),
  );
  expect(drift.filter((difference) => difference > 1e-5)).toEqual([]);
  expect((await loadPredictor(imported.bytes)).suggest("all across amer")[0].word).toBe("America");
});
