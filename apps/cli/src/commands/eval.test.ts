import { join } from "node:path";
import { fileWith, folderWith, speeches } from "@foreword/testing";
import { expect, test } from "vitest";
import { json, output, refusal } from "../../test/foreword.ts";

async function trained(...flags) {
  const text = fileWith(speeches(1993, 1996));
  const model = join(folderWith(), "model.fwd");
  const { files } = await json(["train", text, "-o", model, ...flags]);
  return { text, model, files };
}

test("the shipped model is scored on each file and overall", async () => {
  const folder = folderWith({ "new.txt": speeches(2002, 2002), "old.txt": speeches(1802, 1802) });
  const result = await json(["eval", folder, "--max-lines", "60"]);
  expect(result.files.map(({ name }) => name)).toEqual(["new.txt", "old.txt"]);
  expect(result.lines).toBe(60);
  expect(result.top1).toBeGreaterThan(10);
  expect(result.top3).toBeGreaterThan(result.top1);
  expect(result.intervals.top3[0]).toBeLessThan(result.top3);
});

test("the table has every measure, and says why a perplexity is missing", async () => {
  const { model } = await trained("--method", "stupid-backoff");
  const table = await output(["eval", fileWith(speeches(2002, 2002)), "-m", model]);
  expect(table).toMatch(/^top-3 % +\d+\.\d\d ±\d\.\d\d$/m);
  expect(table).toMatch(/^keystrokes saved %/m);
  expect(table).not.toMatch(/^perplexity/m);
  expect(table).toContain("A stupid-backoff model has scores, so no perplexity.");
});

test("--holdout scores just the lines that training kept out", async () => {
  const { text, model, files } = await trained("--holdout", "10%");
  const heldOut = await json(["eval", text, "-m", model, "--holdout", "10%", "--no-keystrokes"]);
  const all = await json(["eval", text, "-m", model, "--no-keystrokes"]);
  expect(heldOut).toMatchObject({ lines: files[0].heldOutLines, keystrokeSavings: null });
  expect(heldOut.top1).toBeLessThan(all.top1 / 2);
});

test("the course protocol sees blank lines and the spaces around a line", async () => {
  const result = await json(["eval", "-", "--protocol", "course"], { input: " one of the \r\n\r\nbest\r\n" });
  expect(result).toMatchObject({ protocol: "course", lines: 3, trials: 4 + 1 + 1 });
});

test("--no-adapt forgets the words of the line", async () => {
  const file = fileWith("we met Zorblat and then Zorblat met us");
  const [adapted, fixed] = [await json(["eval", file]), await json(["eval", file, "--no-adapt"])];
  expect(fixed.keystrokeSavings).toBeLessThan(adapted.keystrokeSavings);
});

test("mistakes get one line", async () => {
  expect(await refusal(["eval", fileWith("12 34")])).toMatch(/no words to predict/i);
  expect(await refusal(["eval", fileWith("owls"), "--protocol", "other"])).toContain("words, course");
});

test("a model with a network is scored with and without it", async () => {
  const { model } = await trained("--neural-tokens", "20000");
  const args = ["eval", fileWith(speeches(2002, 2002)), "-m", model, "--max-lines", "10"];
  const [both, backoff] = [await json(args), await json([...args, "--no-neural"])];
  expect([both.neural, backoff.neural, backoff.withoutNetwork]).toEqual([true, false, undefined]);
  expect(both.withoutNetwork.perplexity).toBe(backoff.perplexity);
  expect(both.perplexity).not.toBe(backoff.perplexity);
  expect(await output(args)).toMatch(/^ +overall +without network$/m);
});
