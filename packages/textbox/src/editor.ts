import { afterAcceptance, type Edit } from "./edits.ts";
import type { Caret } from "./options.ts";

/** Changes a textarea's text the way typing would, so that undo, input methods and frameworks all follow. */
export class Editor {
  readonly #area: HTMLTextAreaElement;
  /** The start and end of each range that was replaced for the user. */
  readonly #replaced = new Set<string>();
  #composing = false;
  /** The caret's place while it is still just after a space that was added for the user. */
  #afterAddedSpace: number | undefined;

  constructor(area: HTMLTextAreaElement, signal: AbortSignal) {
    this.#area = area;
    const trackComposition = ({ type }: Event): void => {
      this.#composing = type === "compositionstart";
    };
    area.addEventListener("compositionstart", trackComposition, { signal });
    area.addEventListener("compositionend", trackComposition, { signal });
    area.addEventListener("beforeinput", (event) => this.#beforeInput(event), { signal });
    area.addEventListener("input", (event) => this.#input(event as InputEvent), { signal });
  }

  /** Undefined while text is selected or cannot be changed. */
  caret(): Caret | undefined {
    const { value, selectionStart, selectionEnd, readOnly, disabled } = this.#area;
    if (selectionStart !== selectionEnd || readOnly || disabled) return undefined;
    return { before: value.slice(0, selectionStart), after: value.slice(selectionStart) };
  }

  /** Makes the edit as one step of the undo history. */
  apply({ start, end, text }: Edit): void {
    const area = this.#area;
    // Leaving the field ends a composition. Otherwise the keyboard would type its unfinished word again.
    if (this.#composing) area.blur();
    area.focus();
    this.#replaced.add(`${start} ${end}`);
    this.#select(start, end);
    // Deprecated, but the only way of editing that browsers record for undo.
    if (text) area.ownerDocument.execCommand("insertText", false, text);
    else if (end > start) area.ownerDocument.execCommand("delete");
    this.#select(area.selectionEnd, area.selectionEnd);
    this.#afterAddedSpace = text.endsWith(" ") ? area.selectionEnd : undefined;
  }

  /** A browser joins neighbouring insertions into one undo step unless the selection moved between them. */
  #select(start: number, end: number): void {
    this.#area.setSelectionRange(Math.max(0, start - 1), end);
    this.#area.setSelectionRange(start, end);
  }

  /** Undo selects what it brings back. The user never selected that, and the next key would erase it. */
  #input({ inputType }: InputEvent): void {
    const { selectionStart: start, selectionEnd: end } = this.#area;
    if (inputType === "historyUndo" && this.#replaced.has(`${start} ${end}`)) this.#select(end, end);
  }

  #beforeInput(event: InputEvent): void {
    const place = this.#afterAddedSpace;
    this.#afterAddedSpace = undefined;
    if (place !== this.#area.selectionStart || event.inputType !== "insertText" || !event.cancelable) return;
    const caret = this.caret();
    const edit = caret?.before.endsWith(" ") && event.data ? afterAcceptance(caret, event.data) : undefined;
    if (!edit) return;
    event.preventDefault();
    this.apply(edit);
  }
}
