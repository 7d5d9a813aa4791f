import { freshText } from "./fresh-text.ts";

/** Long enough to mend a slip before it counts. */
const PAUSE_MS = 600;

/** Hands each word that the user writes in a textarea to `deliver`, once it is finished. */
export class WordFeed {
  readonly #area: HTMLTextAreaElement;
  readonly #deliver: (text: string, before: string) => void;
  #seen: string;
  #caret = 0;
  #timer: number | undefined;

  constructor(
    area: HTMLTextAreaElement,
    deliver: (text: string, before: string) => void,
    signal: AbortSignal,
  ) {
    this.#area = area;
    this.#deliver = deliver;
    this.#seen = area.value;
    area.addEventListener("beforeinput", () => this.#beforeInput(), { signal });
    area.addEventListener("input", (event) => this.#input(event as InputEvent), { signal });
    area.addEventListener("blur", () => this.#blur(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Makes a change that is not the user's own writing. */
  ignoring(change: () => void): void {
    this.#flush();
    change();
    this.#seen = this.#area.value;
  }

  /** Leaving the box finishes a last word only if it ends a sentence. */
  #blur(): void {
    this.#flush(/[.!?]/.test(this.#area.value.charAt(this.#caret - 1)) ? undefined : this.#caret);
  }

  /** An edit somewhere else, or over a selection, finishes what came before it. */
  #beforeInput(): void {
    const { selectionStart, selectionEnd } = this.#area;
    if (selectionStart !== this.#caret || selectionEnd !== this.#caret) this.#flush();
  }

  #input({ inputType }: InputEvent): void {
    this.#caret = this.#area.selectionEnd;
    // Undo and redo bring back text that was counted when it was written.
    if (inputType?.startsWith("history")) this.#seen = this.#area.value;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#flush(this.#caret), PAUSE_MS);
  }

  #flush(unfinishedAt?: number): void {
    clearTimeout(this.#timer);
    const { text, before, seen } = freshText(this.#seen, this.#area.value, unfinishedAt);
    this.#seen = seen;
    if (text.trim()) this.#deliver(text, before);
  }
}
