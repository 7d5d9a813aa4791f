import { readModel } from "@foreword/model-format";
import { speeches } from "@foreword/testing";
import fc from "fast-check";
import distance from "natural/lib/natural/distance/index.js";
import { expect, test } from "vitest";
import { modelOf } from "../test/models.ts";
import { findRespellings } from "./typos.ts";

test("every word one edit from what was typed is found", async () => {
  const { vocabulary } = readModel(await modelOf(speeches(2000, 2000), { vocabularySize: 400 }));
  const known = Array.from({ length: vocabulary.size }, (_, id) => vocabulary.spelling(id)).filter((word) =>
    /^[a-z]{4,}$/.test(word),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...known),
      fc.nat(),
      fc.nat(1),
      fc.constantFrom("", "e", "q"),
      (word, place, cut, letter) => {
        const at = place % word.length;
        const typed = word.slice(0, at) + letter + word.slice(at + cut);
        const prefixes = [typed, ...findRespellings(typed, vocabulary, true).keys()];
        const near = known.filter(
          (other) => distance.DamerauLevenshteinDistance(typed, other, { restricted: true }) <= 1,
        );
        expect(near).toContain(word);
        expect(near.filter((other) => !prefixes.some((prefix) => other.startsWith(prefix)))).toEqual([]);
      },
    ),
    { numRuns: 60 },
  );
});
