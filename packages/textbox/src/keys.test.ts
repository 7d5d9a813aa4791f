import { expect, test } from "vitest";
import { commandFor, shortcutModifier } from "./keys.ts";

test.each([
  [{ key: "Tab" }, { name: "accept-best" }],
  [{ key: "Escape" }, { name: "dismiss" }],
  [{ key: "Enter", altKey: true }, { name: "accept-phrase" }],
  [
    { key: "é", code: "Digit2", altKey: true },
    { name: "accept", index: 1 },
  ],
  [
    { key: "0", code: "Digit0", altKey: true },
    { name: "accept", index: 9 },
  ],
])("%j is %j", (key, command) => {
  expect(commandFor(key, "Alt")).toEqual(command);
});

test.each([
  ["Shift+Tab", { key: "Tab", shiftKey: true }],
  ["Ctrl+Tab", { key: "Tab", code: "Tab", ctrlKey: true }],
  ["an input method's key", { key: "Tab", keyCode: 229 }],
  ["a key during composition", { key: "Tab", isComposing: true }],
  ["AltGr+2", { key: "@", code: "Digit2", altKey: true, ctrlKey: true }],
  ["Ctrl+2", { key: "2", code: "Digit2", ctrlKey: true }],
  ["an Alt code on the keypad", { key: "2", code: "Numpad2", altKey: true }],
])("%s is left to the browser", (_, key) => {
  expect(commandFor(key, "Alt")).toBeUndefined();
});

test("on a Mac, Control picks and Option still types", () => {
  const modifier = shortcutModifier("MacIntel");
  expect(commandFor({ code: "Digit3", ctrlKey: true }, modifier)).toEqual({ name: "accept", index: 2 });
  expect(commandFor({ key: "#", code: "Digit3", altKey: true }, modifier)).toBeUndefined();
});
