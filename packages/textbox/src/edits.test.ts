import fc from "fast-check";
import { expect, test } from "vitest";
import { acceptance, afterAcceptance, continuation, ghostText, keystrokesSaved } from "./edits.ts";

function caretOf(marked) {
  const [before, after] = marked.split("|");
  return { before, after };
}

function applied(marked, { start, end, text }) {
  const value = marked.replace("|", "");
  return `${value.slice(0, start)}${text}|${value.slice(end)}`;
}

test.each([
  ["|", "I", "I |"],
  ["good |", "morning", "good morning |"],
  ["good mor|", "morning", "good morning |"],
  ["a gar|bage shed", "garden", "a garden |shed"],
  ["a |shed", "garden", "a garden |shed"],
  ["see you tommor|.", "tomorrow", "see you tomorrow|."],
  ["Hello,|", "world", "Hello, world |"],
  ["I paid 40|", "euros", "I paid 40 euros |"],
  ["well-kn|", "known", "well-known |"],
  ["(|)", "see", "(see|)"],
  ['He said "|"', "no", 'He said "no|"'],
  ['He said "no"|', "and", 'He said "no" and |'],
  ["couldn’|", "couldn’t", "couldn’t |"],
  ["one|\ntwo", "one day", "one day |\ntwo"],
])("at %j, accepting %j gives %j", (marked, word, expected) => {
  expect(applied(marked, acceptance(caretOf(marked), word))).toBe(expected);
});

test("accepting removes nothing but the word at the caret and one space", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab é'.,\"(\n7") });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const { start, end } = acceptance({ before, after }, "word");
      expect((before + after).slice(start, end)).toMatch(/^[\p{L}\p{N}']* ?$/u);
    }),
  );
});

test.each([
  ["as soon|", "as soon as you |"],
  ["as soon |", "as soon as you |"],
])("continuing %j keeps its last word", (marked, expected) => {
  expect(applied(marked, continuation(caretOf(marked).before, "as you"))).toBe(expected);
});

test.each([
  ["later |", "?", "later?|"],
  ["later |", ". ", "later. |"],
  ["later |", " ", "later |"],
  ["a garden |shed", ",", "a garden, |shed"],
])("just after accepting, at %j, typing %j gives %j", (marked, typed, expected) => {
  expect(applied(marked, afterAcceptance(caretOf(marked), typed))).toBe(expected);
});

test.each(["a", "(", "-"])("just after accepting, %j is typed as usual", (typed) => {
  expect(afterAcceptance(caretOf("later |"), typed)).toBeUndefined();
});

test.each([
  ["good mor|", "morning", 4],
  ["good |", "morning", 7],
  ["recieve|", "receive", 0],
  ["a gar|bage shed", "garden", 0],
])("at %j, %j saves %i keystrokes", (marked, word, saved) => {
  expect(keystrokesSaved(acceptance(caretOf(marked), word))).toBe(saved);
});

test.each([
  ["good mor|", "morning", "ning"],
  ["good |", "morning", "morning"],
  ["Hello,|", "world", " world"],
  ["in os|", "Oslo", "lo"],
  ["tommor|", "tomorrow", " → tomorrow"],
  ["the|", "the", ""],
])("at %j, the ghost of %j is %j", (marked, word, ghost) => {
  expect(ghostText(caretOf(marked), word)).toBe(ghost);
});
