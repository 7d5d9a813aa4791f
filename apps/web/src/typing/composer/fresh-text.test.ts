import fc from "fast-check";
import { expect, test } from "vitest";
import { freshText } from "./fresh-text.ts";

const words = (text) => text.split(/\s+/).filter(Boolean);

test.each([
  ["", "owls hunt ", ["owls", "hunt"]],
  ["owls hunt", "owls hunt mice ", ["mice"]],
  ["owls hunt", "owls hunted ", ["hunted"]],
  ["owls mice", "owls hunt mice", ["hunt"]],
  ["owls hnut mice", "owls hunt mice", ["hunt"]],
  ["owls hunt mice", "owls hunt mice", []],
  ["owls hunt mice", "", []],
  ["Plum7!kettle", "Plum7!kettles", ["Plum7!kettles"]],
])("from %j to %j, the new words are %j", (seen, current, expected) => {
  expect(words(freshText(seen, current).text)).toEqual(expected);
});

test("the word at the caret waits until it is finished", () => {
  const first = freshText("", "key Plum", 8);
  expect(words(first.text)).toEqual(["key"]);
  expect(freshText(first.seen, "key Plum7!kettle ", 17)).toMatchObject({
    before: "key ",
    text: "Plum7!kettle ",
  });
});

test("wherever typing pauses, each word comes out whole and once", () => {
  const keys = fc.array(fc.tuple(fc.constantFrom(..."ab! \n"), fc.boolean()), { maxLength: 40 });
  fc.assert(
    fc.property(keys, (typed) => {
      let [seen, current] = ["", ""];
      const learned = [];
      for (const [key, pause] of typed) {
        current += key;
        if (!pause) continue;
        const fresh = freshText(seen, current, current.length);
        learned.push(...words(fresh.text));
        seen = fresh.seen;
      }
      learned.push(...words(freshText(seen, current).text));
      expect(learned).toEqual(words(current));
    }),
  );
});
