import { fileWith, folderWith, speeches } from "@foreword/testing";
import { Tokenizer } from "@foreword/text";
import fc from "fast-check";
import ngrams from "natural/lib/natural/ngrams/index.js";
import { expect, onTestFinished, test } from "vitest";
import { readCorpus } from "./read.ts";

async function read(path, options = {}) {
  const corpus = await readCorpus([path], options);
  onTestFinished(() => corpus.close());
  return corpus;
}

/** Counts with every token as its own id, and lists the trie by n-gram. */
async function countAll(corpus, options) {
  const { tokens } = corpus.lexicon;
  const stream = await corpus.encode(Uint32Array.from(tokens.keys()), tokens.length);
  const { levels } = await corpus.count(stream, options);
  const [counts, weights] = [{}, {}];
  const walk = (depth, index, context) => {
    const level = levels[depth];
    const ngram = [...context, tokens[level.words[index]]];
    if (level.counts[index] > 0) counts[ngram.join(" ")] = level.counts[index];
    weights[ngram.join(" ")] = level.weights?.[index];
    for (let child = level.childOffsets[index]; child < level.childOffsets[index + 1]; child++) {
      walk(depth + 1, child, ngram);
    }
  };
  for (const id of levels[0].words) walk(0, id, []);
  return { counts, weights, levels };
}

/** The obvious way: tokenize the whole text, and count strings. */
function slowCounts(text, settings, n, sentenceMarks) {
  const counts = new Map();
  for (const tokens of new Tokenizer(settings).sentences(text)) {
    const marked = sentenceMarks ? [...(n > 1 ? ["</s>"] : []), ...tokens, "</s>"] : tokens;
    for (const ngram of ngrams.NGrams.ngrams(marked, n))
      counts.set(ngram.join(" "), (counts.get(ngram.join(" ")) ?? 0) + 1);
  }
  return counts;
}

async function expectSlowCounts(text, { order, minCount, sentenceMarks }) {
  const corpus = await read(fileWith(text));
  const { counts, levels } = await countAll(corpus, { order, minCounts: [1, minCount], sentenceMarks });
  const expected = {};
  for (let n = 1; n <= order; n++) {
    const frequencies = new Float64Array(20);
    for (const [ngram, count] of slowCounts(text, corpus.settings, n, sentenceMarks)) {
      if (n === 1 || count >= minCount) expected[ngram] = count;
      if (count < 20) frequencies[count]++;
    }
    expect(levels[n - 1].frequencies.slice(0, 20)).toEqual(frequencies);
  }
  expect(counts).toEqual(expected);
}

test("counts any text as the obvious way does", async () => {
  const piece = fc.constantFrom(
    "a ",
    "a ",
    "b ",
    "B",
    "é",
    ". ",
    ",",
    "\n",
    "\r\n",
    "\0",
    "7",
    "longer-than-a-slot ",
  );
  const options = fc.record({
    order: fc.integer({ min: 1, max: 6 }),
    minCount: fc.integer({ min: 1, max: 3 }),
    sentenceMarks: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 200, size: "max" }), options, (pieces, chosen) =>
      expectSlowCounts(`a ${pieces.join("")}`, chosen),
    ),
  );
});

test("counts real text as the obvious way does", async () => {
  await expectSlowCounts(speeches(1998, 2000), { order: 5, minCount: 2, sentenceMarks: true });
});

test("counts more than 65,536 distinct words", async () => {
  const words = Array.from({ length: 70_000 }, (_, index) => `w${index}`);
  const text = `${words.join(" ")}\n${words.slice(-100).join(" ")}`;
  const { counts } = await countAll(await read(fileWith(text)), { order: 3, minCounts: [1, 2] });
  expect([counts.w65536, counts["w69997 w69998 w69999"], counts["w1 w2"]]).toEqual([1, 2, undefined]);
});

test("cleaning makes no false neighbours", async () => {
  const corpus = await read(fileWith("We paid 40 euros. Cats nap. That shit hurts"));
  const { counts } = await countAll(corpus, { order: 2, minCounts: [1] });
  for (const pair of ["paid euros", "euros cats", "that hurts", "shit"])
    expect(counts).not.toHaveProperty([pair]);
  expect(counts).toMatchObject({ "paid <num>": 1, "that <gap>": 1 });
});

test("learns each word's casing from inside sentences", async () => {
  const text =
    'Soup is hot. Soup, I think. We ate soup in New York on Monday. "Owls" use an iPhone. NASA called';
  const { spellings } = (await read(fileWith(text))).lexicon;
  expect(spellings).toEqual(
    expect.arrayContaining(["soup", "I", "York", "Monday", "we", "owls", "iPhone", "NASA"]),
  );
});

test("counts chosen sources, and weighs them", async () => {
  const folder = folderWith({
    "blog.txt": "owls hunt",
    "news.txt": "owls hunt\nowls nap",
    "spam.txt": "buy now",
  });
  const corpus = await read(folder, { weights: { blog: 3, "spam.txt": 0 } });
  expect(corpus.skipped).toEqual([{ name: "spam.txt", reason: "its weight is 0" }]);
  const { weights } = await countAll(corpus, { order: 2, minCounts: [1], weights: corpus.weights });
  expect(weights).toMatchObject({ hunt: 2, "owls hunt": 2, "owls nap": 1 });
  expect((await countAll(corpus, { order: 1, minCounts: [1], sources: [0] })).counts).toEqual({
    owls: 1,
    hunt: 1,
    "</s>": 1,
  });
  await expect(read(folder, { weights: { tweets: 2 } })).rejects.toThrow(/"tweets" matches no input/);
});

test("text without words is refused", async () => {
  await expect(read(fileWith("12 34 !!\n\n"))).rejects.toThrow(/no words in text.txt/);
});
