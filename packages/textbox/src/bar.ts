import { PHRASE_SHORTCUT, shortcutDigit, shortcutModifier } from "./keys.ts";
import type { TextboxOptions } from "./options.ts";

/** The least that a finger can hit reliably. */
const TARGET = "44px";

/** The buttons: one for each suggestion, and one for a phrase. */
export class Bar {
  readonly #words: HTMLElement;
  readonly #phraseHolder: HTMLElement;
  readonly #buttons: HTMLButtonElement[] = [];
  readonly #phrase: HTMLButtonElement;
  readonly #pick: (text: string) => void;

  constructor(
    area: HTMLTextAreaElement,
    { bar, phraseBar }: Pick<TextboxOptions, "bar" | "phraseBar">,
    pick: (text: string) => void,
    signal: AbortSignal,
  ) {
    this.#pick = pick;
    this.#words = bar ?? document.createElement("div");
    this.#phraseHolder = phraseBar ?? this.#words;
    this.#phrase = this.#button("foreword-phrase");
    this.#phrase.ariaKeyShortcuts = PHRASE_SHORTCUT;
    if (!bar) {
      this.#words.className = "foreword-bar";
      this.#words.style.cssText = `display: flex; flex-wrap: wrap; gap: 4px; min-height: ${TARGET}`;
      (area.closest("label") ?? area).after(this.#words);
    }
    this.#words.role ??= "group";
    this.#words.ariaLabel ??= "Suggestions";
    signal.addEventListener("abort", () => {
      for (const button of [...this.#buttons, this.#phrase]) button.remove();
      if (!bar) this.#words.remove();
    });
  }

  get phrase(): string | undefined {
    return this.#phrase.isConnected ? this.#phrase.value : undefined;
  }

  /** Buttons are reused, so that a press or the focus survives a change of words. */
  showWords(words: string[]): void {
    for (const spare of this.#buttons.splice(words.length)) spare.remove();
    words.forEach((word, index) => {
      this.#buttons[index] ??= this.#addWordButton(index);
      label(this.#buttons[index], word);
    });
  }

  showPhrase(phrase: string): void {
    label(this.#phrase, phrase);
    this.#phraseHolder.append(this.#phrase);
  }

  hidePhrase(): void {
    this.#phrase.remove();
  }

  #addWordButton(index: number): HTMLButtonElement {
    const button = this.#button("foreword-suggestion");
    const digit = shortcutDigit(index);
    if (digit) button.ariaKeyShortcuts = `${index === 0 ? "Tab " : ""}${shortcutModifier()}+${digit}`;
    // Not an attribute: a style that reads one is worked out again whenever the button's word changes.
    if (digit) button.style.setProperty("--foreword-digit", `"${digit}"`);
    return this.#words.appendChild(button);
  }

  #button(className: string): HTMLButtonElement {
    const button = Object.assign(document.createElement("button"), { type: "button", className });
    button.style.minWidth = button.style.minHeight = TARGET;
    // Taking the focus would close a phone's keyboard.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => this.#pick(button.value));
    return button;
  }
}

/** The explicit name keeps a key hint drawn by a style sheet out of what is read aloud. */
function label(button: HTMLButtonElement, text: string): void {
  if (button.value === text) return;
  button.value = button.ariaLabel = text;
  // A new text node would have the browser rebuild the button's boxes.
  (button.firstChild ?? button).textContent = text;
}
