import { readModel } from "@foreword/model-format";
import { speeches } from "@foreword/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { modelOf, predictorOf, words } from "../test/models.ts";
import { loadPredictor, MAX_K, PersonalDictionary } from "./index.ts";

const SMALL = [
  "Soup is hot.\n".repeat(50),
  "We ate soup in Oslo.\n".repeat(5),
  "They've a garden, and we're sure they couldn't grow a jalapeño.\n".repeat(3),
  "We were darning socks. Oh darn it. It was darn cold.\n".repeat(3),
  "Bring fruit, e.g. pears, at 5 to www.example.com today.\n".repeat(3),
  "Thanks very much indeed. We will see you tomorrow and receive it.\n".repeat(9),
].join("");

describe("suggestions", () => {
  test.each([
    ["We ate ", "soup"],
    ["in os", "Oslo"],
    ["", "Soup"],
    ["It is hot. ", "Soup"],
    ["It is hot\n", "Soup"],
    ["a gar", "garden"],
    ["Gar", "Garden"],
    ["GAR", "GARDEN"],
    ["couldn’", "couldn’t"],
    ["We’re sure they ", "couldn’t"],
    ["theyv", "they've"],
    ["jalapen", "jalapeño"],
    ["we'", "we're"],
    ["Bring fruit, e.g. ", "pears"],
    ["see you   ", "tomorrow"],
    ["tommor", "tomorrow"],
    ["recieve", "receive"],
    ["gsrden", "garden"],
    ["tommorrw", "tomorrow"],
  ])("%j gives %j", async (text, word) => {
    expect((await predictorOf(SMALL)).suggest(text)[0].word).toBe(word);
  });

  test("predict takes the last word as finished, with or without a space", async () => {
    const predictor = await predictorOf(SMALL);
    expect(predictor.predict("We ate")).toEqual(predictor.predict("We ate "));
    expect(predictor.predict("We ate", { k: 1 })).toEqual([
      { word: "soup", probability: expect.any(Number), order: 4 },
    ]);
  });

  test("a phrase in lower case is not taken for the start of a sentence", async () => {
    const predictor = await predictorOf(
      "As soon as we can.\n".repeat(5) +
        "Go as soon as possible.\n".repeat(2) +
        "Do it as soon as possible.\n",
    );
    expect(predictor.predict("As soon as")[0].word).toBe("we");
    expect(predictor.predict("as soon as")[0].word).toBe("possible");
  });

  test("any text gets an answer, of words only", async () => {
    const predictor = await predictorOf(SMALL);
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("at", "at 5 to", "fruit")),
        (text) => {
          const suggestions = predictor.predict(text, { k: 20 });
          expect(suggestions).toHaveLength(20);
          for (const { word } of [...suggestions, ...predictor.suggest(text)])
            expect(word).toMatch(/^\p{L}/u);
        },
      ),
    );
  });

  test("a blocked word never appears, in any case, and can be unblocked", async () => {
    const predictor = await predictorOf(SMALL, {}, { blocked: ["Darn"] });
    for (const text of ["Oh ", "Oh dar", "DAR", "darn darn's da", "dran"]) {
      expect(words(predictor.suggest(text, { k: 50 })).join(" ")).not.toMatch(/darn\b/i);
    }
    expect(words(predictor.suggest("dar"))).toEqual(["darning"]);
    expect(predictor.score("Oh", ["darn", "soup"])[1]).toEqual({ word: "darn", probability: 0, order: 0 });
    predictor.unblock("DARN");
    expect(predictor.predict("Oh")[0].word).toBe("darn");
  });

  test("score ranks given words, phrases and unknown words", async () => {
    const ranked = (await predictorOf(SMALL)).score("We ate", ["zebra", "hot", "soup in", "soup"]);
    expect(words(ranked)).toEqual(["soup", "soup in", "hot", "zebra"]);
    expect(ranked[3].order).toBe(0);
  });

  test("a phrase goes on only while the model is confident", async () => {
    const predictor = await predictorOf(SMALL);
    expect(predictor.phrase("Thanks ve")).toEqual(["very", "much", "indeed"]);
    expect(predictor.phrase("Thanks very much ind")).toEqual(["indeed"]);
    expect(predictor.continueText("We will", { words: 3, random: () => 0 })).toEqual([
      "see",
      "you",
      "tomorrow",
    ]);
  });

  test("an explanation's steps multiply out to the probability", async () => {
    const predictor = await predictorOf(SMALL, {}, { adapt: false });
    const { probability, steps, shares } = predictor.explain("We ate soup", "is");
    const used = steps.findIndex((step) => step.used);
    expect(steps[used].context).toEqual(["soup"]);
    expect(
      steps.slice(0, used).reduce((product, step) => product * step.backoff, steps[used].probability),
    ).toBeCloseTo(probability, 9);
    expect(shares).toEqual({ backoff: 1, network: 0, text: 0, dictionary: 0 });
  });

  test.each([0, -1, 1.5, Number.NaN, MAX_K + 1])("k = %d is refused", async (k) => {
    const predictor = await predictorOf(SMALL);
    expect(() => predictor.predict("We", { k })).toThrow(/from 1 to 1000/);
  });
});

describe("adapting to the text", () => {
  test("offers its unknown words and its pairs, and forgets them with it", async () => {
    const predictor = await predictorOf(SMALL);
    expect(predictor.suggest("Zorblat is hot. We ate Zo")).toEqual([
      { word: "Zorblat", probability: expect.any(Number), order: 0 },
    ]);
    expect(predictor.predict("We see Zorblat Quux. We ate with Zorblat")[0].word).toBe("Quux");
    expect(predictor.suggest("We ate Zo")).toEqual([]);
  });

  test("can be switched off", async () => {
    expect((await predictorOf(SMALL, {}, { adapt: false })).suggest("Zorblat Zo")).toEqual([]);
  });

  test.each(["Plum7!kettle", "plum@kettle.org", "@plum", "shit"])("never offers back %s", async (chunk) => {
    const offered = (await predictorOf(SMALL)).predict(`${chunk} ${chunk} ${chunk} `, { k: 100 });
    expect(words(offered).join(" ")).not.toMatch(/plum|kettle|shit/i);
  });

  test("reads only the end of a long text", async () => {
    const predictor = await predictorOf(SMALL);
    expect(predictor.suggest(`Zorblat ${"soup ".repeat(700)}Zo`)).toHaveLength(1);
    expect(predictor.suggest(`Zorblat ${"soup ".repeat(200_000)}Zo`)).toEqual([]);
  });
});

describe("on real text", () => {
  const TYPED = speeches(2003, 2003);
  const place = fc.nat(9000);
  const trained = () => modelOf(speeches(1995, 2000), { maxSize: 120_000, bits: 9 });

  test("the best words are those of a brute-force ranking, whose probabilities sum to at most 1", async () => {
    const bytes = await trained();
    const { vocabulary } = readModel(bytes);
    const dictionary = new PersonalDictionary();
    dictionary.learn(speeches(1982, 1982).slice(0, 3000));
    const predictor = await loadPredictor(bytes);
    const known = Array.from({ length: vocabulary.size }, (_, id) => vocabulary.spelling(id));
    const everything = [
      ...known,
      ...`${TYPED.slice(0, 9000)} ${words(dictionary.entries()).join(" ")}`.split(/[^\p{L}']+/u),
    ];
    const candidates = [
      ...new Set(everything.filter((word) => /^\p{L}/u.test(word)).map((word) => word.toLowerCase())),
    ];
    fc.assert(
      fc.property(place, fc.boolean(), (end, personal) => {
        predictor.dictionary = personal ? dictionary : undefined;
        const text = TYPED.slice(0, TYPED.lastIndexOf(" ", end) + 1);
        const ranked = predictor.score(text, candidates);
        expect(predictor.predict(text, { k: 5 })).toEqual(ranked.slice(0, 5));
        expect(ranked.reduce((sum, { probability }) => sum + probability, 0)).toBeLessThan(1.01);
      }),
      { numRuns: 30 },
    );
  });

  test("an answer never depends on earlier calls", async () => {
    const bytes = await trained();
    const used = await loadPredictor(bytes);
    await fc.assert(
      fc.asyncProperty(place, fc.integer({ min: -20, max: 20 }), async (end, step) => {
        used.suggest(TYPED.slice(0, end));
        used.logProbabilities("We the people");
        const text = TYPED.slice(0, Math.max(0, end + step));
        expect(used.suggest(text)).toEqual((await loadPredictor(bytes)).suggest(text));
      }),
    );
  });

  test("a word that is first stays first while it is typed", async () => {
    const predictor = await loadPredictor(await trained());
    for (let end = 1; end < 4000; end++) {
      const typed = /[a-z]*$/i.exec(TYPED.slice(Math.max(0, end - 30), end + 1))[0];
      const before = predictor.suggest(TYPED.slice(0, end))[0]?.word.toLowerCase();
      if (typed.length < 2 || !before?.startsWith(typed.toLowerCase())) continue;
      expect(predictor.suggest(TYPED.slice(0, end + 1))[0].word.toLowerCase()).toBe(before);
    }
  });
});
