import { fileWith, speeches } from "@foreword/testing";
import { expect, test } from "vitest";
import { json, output, refusal } from "../../test/foreword.ts";

const flags = ["--groups", "methods", "--holdout", "10%", "--max-lines", "50", "--order", "3"];

test("the chosen groups vary a baseline that the training flags set", async () => {
  const { rows, lines } = await json(["compare", fileWith(speeches(1993, 1995)), ...flags]);
  expect(lines).toBe(50);
  expect(rows.map(({ model }) => `${model.method} ${model.order}`)).toEqual([
    "kneser-ney 3",
    "katz 3",
    "stupid-backoff 3",
    "longest-match 3",
  ]);
});

test("the table marks the baseline and gives each other row's change", async () => {
  const table = await output(["compare", fileWith(speeches(1993, 1995)), ...flags]);
  expect(table).toMatch(/^methods +kneser-ney +\d+\.\d\d +baseline /m);
  expect(table).toMatch(/^ +katz +\d+\.\d\d +[+-]\d\.\d\d ±\d\.\d\d /m);
});

test("an unknown group is refused with the choices", async () => {
  expect(await refusal(["compare", "text.txt", "--groups", "colours"])).toContain("methods, orders");
});
