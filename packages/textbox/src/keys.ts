export type Command =
  | { name: "accept-best" }
  | { name: "accept"; index: number }
  | { name: "accept-phrase" }
  | { name: "dismiss" };

type Key = Pick<
  KeyboardEvent,
  "key" | "code" | "keyCode" | "isComposing" | "altKey" | "ctrlKey" | "metaKey" | "shiftKey"
>;
type Modifier = "Alt" | "Control";

/** The key code of every key that an input method handles, including the one that ends a composition. */
const IME_KEY_CODE = 229;
export const PHRASE_SHORTCUT = "Alt+Enter";

/** The key held with a digit to pick a suggestion. On Apple keyboards Alt and a digit types a character. */
export function shortcutModifier(platform = navigator.platform): Modifier {
  return /^(Mac|iP)/.test(platform) ? "Control" : "Alt";
}

/** The digits run as on the keyboard: 1 to 9, then 0. */
export function shortcutDigit(index: number): string | undefined {
  return "1234567890"[index];
}

export function commandFor(key: Key, modifier: Modifier): Command | undefined {
  if (key.isComposing || key.keyCode === IME_KEY_CODE || key.metaKey || key.shiftKey) return undefined;
  // Windows reports AltGr, which types characters, as both.
  if (key.altKey && key.ctrlKey) return undefined;
  if (!key.altKey && !key.ctrlKey) {
    if (key.key === "Tab") return { name: "accept-best" };
    return key.key === "Escape" ? { name: "dismiss" } : undefined;
  }
  if (key.altKey && key.key === "Enter") return { name: "accept-phrase" };
  const digit = /^Digit(\d)$/.exec(key.code)?.[1];
  if (!digit || !(modifier === "Alt" ? key.altKey : key.ctrlKey)) return undefined;
  return { name: "accept", index: (Number(digit) + 9) % 10 };
}
