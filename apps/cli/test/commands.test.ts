import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { folderWith } from "@foreword/testing";
import { expect, onTestFinished, test } from "vitest";
import { COMMANDS } from "../src/commands.ts";
import { FOREWORD, json, output, refusal } from "./foreword.ts";

async function owlModel(...flags) {
  const model = join(folderWith(), "owls.fwd");
  await output(["train", "-", "-o", model, ...flags], { input: "owls hunt mice" });
  return model;
}

test.each(Object.keys(COMMANDS))("%s has help", async (name) => {
  const help = await output([name, "--help"]);
  expect(help).toContain(`Usage: foreword ${name}`);
  expect(help.match(/^ {2}\S/gm).length).toBeGreaterThan(2);
});

test("predict uses the shipped model, and gives k words", async () => {
  const suggestions = await json(["predict", "as soon as", "-k", "5"]);
  expect(suggestions).toHaveLength(5);
  expect(suggestions).toContainEqual({
    word: "possible",
    probability: expect.any(Number),
    order: expect.any(Number),
  });
  expect(await output(["predict", "as", "soon", "as"])).toMatch(/^possible +[\d.]+% +\d-gram$/m);
  expect(await json(["predict", ""])).toHaveLength(3);
});

test("predict ranks given words, and completes one", async () => {
  const ranked = await json(["predict", "a cup of", "--among", "gravel, coffee,zorblat,soda"]);
  expect(ranked).toHaveLength(4);
  expect(ranked[0].word).toBe("coffee");
  expect((await json(["predict", "see you tomor", "--complete"]))[0].word).toBe("tomorrow");
});

test("scores that are not probabilities are not shown as percentages", async () => {
  const table = await output(["predict", "owls hunt", "-m", await owlModel("--method", "stupid-backoff")]);
  expect(table).toMatch(/^word +score.*\nmice +\d/);
  expect(table).not.toContain("%");
});

test("predict answers each line of standard input before the next arrives", async () => {
  const child = spawn(process.execPath, [FOREWORD, "predict", "-m", await owlModel(), "--json"]);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const [phrase, best] of [
    ["\ufeffowls hunt\r\n", "mice"],
    ["\n", "Owls"],
    ["owls\n", "hunt"],
  ]) {
    child.stdin.write(phrase);
    expect(JSON.parse((await answers.next()).value)[0].word).toBe(best);
  }
  child.stdin.end();
  expect(await once(child, "close")).toEqual([0, null]);
});

test("without --json, an answer to standard input is its words with tabs between", async () => {
  const answers = await output(["predict", "-m", await owlModel(), "-k", "2"], { input: "owls hunt\nowls" });
  expect(answers).toMatch(/^mice\t\w+\nhunt\t\w+\n$/);
  expect(await refusal(["predict"], { input: Buffer.from("caf\xe9", "latin1") })).toMatch(
    /Line 1 .* not UTF-8/,
  );
});

test("inspect describes a model", async () => {
  const model = await owlModel("--order", "2", "--method", "katz");
  const bytes = readFileSync(model).length;
  expect(await json(["inspect", model])).toMatchObject({ method: "katz", order: 2, words: 3, bytes });
  expect(await output(["inspect", model])).toMatch(/katz, order 2.*3 words.*2-grams +4.*stdin +1\n/s);
});

test("a wrong model or flag is refused in one line", async () => {
  const model = await owlModel();
  writeFileSync(model, readFileSync(model).subarray(0, 200));
  expect(await refusal(["inspect", model])).toMatch(/owls\.fwd: .*(cut|incomplete|truncated)/);
  expect(await refusal(["predict", "owls", "-m", "absent.fwd"])).toMatch(/absent\.fwd: no such file/);
  expect(await refusal(["predict", "owls", "-k", "0"])).toMatch(/whole number from 1/);
  expect(await refusal(["predict", "owls", "-k", "1000000000"])).toMatch(/from 1 to/);
  expect(await refusal(["trian"])).toMatch(/unknown command.*train/);
});

test("download asks the address it is given, and reports what went wrong", async () => {
  const server = createServer((_, response) => response.writeHead(403).end()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/corpus.zip`;
  expect(await refusal(["download", "--url", url], { cwd: folderWith() })).toContain(`${url} answered 403`);
});
