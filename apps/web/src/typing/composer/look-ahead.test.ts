import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { LookAhead } from "./look-ahead.ts";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

/** Each answer names its question, and the model that was in use when it was asked. */
function echoing(worker) {
  return new LookAhead(async (text, endings, k) => endings.map((ending) => [text + ending, k, worker.model]));
}

test("a letter, a space and a backspace are answered from before the key was pressed", async () => {
  const worker = { model: "before the key" };
  const ahead = echoing(worker);
  await ahead.suggest("go", 3);
  for (const text of ["got", "got ", "got I", "got "]) {
    worker.model = "before the key";
    await vi.runAllTimersAsync();
    worker.model = "after the key";
    expect(await ahead.suggest(text, 3)).toEqual([text, 3, "before the key"]);
  }
});

test("whatever is typed, asked or forgotten, an answer is to the question asked", async () => {
  const step = fc.record({
    action: fc.constantFrom("a", "B", " ", ".", "é", "backspace", "new model"),
    k: fc.constantFrom(3, 3, 3, 5),
    pause: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30 }), async (steps) => {
      const worker = { model: 1 };
      const ahead = echoing(worker);
      let text = "";
      for (const { action, k, pause } of steps) {
        if (action === "new model") {
          worker.model++;
          ahead.forget();
        } else text = action === "backspace" ? text.slice(0, -1) : text + action;
        expect(await ahead.suggest(text, k)).toEqual([text, k, worker.model]);
        if (pause) await vi.runAllTimersAsync();
      }
    }),
  );
});
