import { readModel, unpackTrie } from "@foreword/model-format";
import { speeches } from "@foreword/testing";
import { METHODS } from "@foreword/trainer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { modelOf } from "../test/models.ts";
import { Backoff } from "./backoff.ts";
import { compareRated } from "./distribution.ts";

const TEXT = speeches(1990, 1997);

/** The textbook recursion, over a Map of every n-gram. */
function slowBackoff(model) {
  const table = new Map();
  const levels = unpackTrie(model.trie);
  const walk = (depth, index, context) => {
    const { words, childOffsets, logProbabilities, logBackoffs } = levels[depth];
    const ngram = [...context, words[index]];
    table.set(String(ngram), {
      probability: 10 ** logProbabilities[index],
      backoff: 10 ** logBackoffs[index],
    });
    for (let child = childOffsets[index]; child < childOffsets[index + 1]; child++)
      walk(depth + 1, child, ngram);
  };
  for (const id of levels[0].words) walk(0, id, []);
  const rate = (context, id) => {
    const listed = table.get(String([...context, id]));
    if (listed) return { probability: listed.probability, order: context.length + 1 };
    const shorter = rate(context.slice(1), id);
    return { ...shorter, probability: (table.get(String(context))?.backoff ?? 1) * shorter.probability };
  };
  return (history, id) => rate(history.slice(1 - levels.length), id);
}

test.each(METHODS)(
  "%s: values match the recursion, and top-k matches a sort of every word",
  async (method) => {
    const model = readModel(await modelOf(TEXT, { method, maxSize: 150_000, vocabularySize: 4500, bits: 5 }));
    const { vocabulary, tokenizer } = model;
    const sentences = tokenizer
      .sentences(TEXT)
      .map((tokens) => [0, ...tokens.map((token) => vocabulary.idOf(token))]);
    const backoff = new Backoff(model);
    const slow = slowBackoff(model);
    const anyId = fc.nat(vocabulary.size - 1);
    const range = fc.oneof(fc.constant([0, vocabulary.size - 1]), fc.tuple(anyId, anyId));
    fc.assert(
      fc.property(
        fc.nat(sentences.length - 1),
        fc.nat(12),
        range,
        fc.nat(39),
        (sentence, length, ends, more) => {
          const history = sentences[sentence].slice(0, length + 1);
          const [first, end] = [Math.min(...ends), Math.max(...ends) + 1];
          backoff.moveTo([7, 7, ...history]);
          const everyWord = Array.from({ length: end - first }, (_, index) => backoff.rate(first + index));
          const best = everyWord.toSorted(compareRated).slice(0, more + 1);
          expect(backoff.top({ first, end }, more + 1)).toEqual(best);
          for (const { id, probability, order } of [...best, ...everyWord.slice(0, 5)]) {
            expect(order).toBe(slow(history, id).order);
            expect(probability / slow(history, id).probability).toBeCloseTo(1, 4);
          }
        },
      ),
      { numRuns: 150 },
    );
  },
);

test("moving word by word, with jumps, ends where a fresh start would", async () => {
  const model = readModel(await modelOf(TEXT, { minCount: [1] }));
  const { vocabulary, tokenizer } = model;
  const ids = tokenizer
    .sentences(TEXT)
    .flatMap((tokens) => [0, ...tokens.map((token) => vocabulary.idOf(token))]);
  const everyWord = { first: 0, end: vocabulary.size };
  const walker = new Backoff(model);
  const move = fc.record({
    step: fc.constantFrom(1, 1, 1, 0, 2, -1),
    kept: fc.constantFrom(9, 9, 9, 0, 1, 2, 3),
  });
  fc.assert(
    fc.property(
      fc.integer({ min: 50, max: 5000 }),
      fc.array(move, { minLength: 20, maxLength: 30 }),
      (start, moves) => {
        let end = start;
        for (const { step, kept } of moves) {
          end += step;
          const history = ids.slice(end - kept, end);
          const fresh = new Backoff(model);
          fresh.moveTo(history);
          walker.moveTo(history);
          expect(walker.top(everyWord, 5)).toEqual(fresh.top(everyWord, 5));
        }
      },
    ),
  );
});
