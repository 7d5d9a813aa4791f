/** Longer than the gap between the keys of someone typing steadily. */
const PAUSE_MS = 700;

/** Tells a screen reader the suggestions when the typing pauses, not at every key. */
export class Announcer {
  readonly #region = document.createElement("div");
  #timer: number | undefined;

  constructor(area: HTMLTextAreaElement, signal: AbortSignal) {
    this.#region.className = "foreword-announcer";
    this.#region.setAttribute("aria-live", "polite");
    this.#region.setAttribute("aria-atomic", "true");
    this.#region.style.cssText = `position: absolute; width: 1px; height: 1px; overflow: hidden;
      clip-path: inset(50%); white-space: nowrap`;
    // Inside a label it would become part of the textarea's name.
    (area.closest("label") ?? area).after(this.#region);
    signal.addEventListener("abort", () => {
      this.cancel();
      this.#region.remove();
    });
  }

  announce(words: string[]): void {
    this.cancel();
    this.#timer = window.setTimeout(() => {
      this.#region.textContent = words.length > 0 ? `Suggested: ${words.join(", ")}` : "";
    }, PAUSE_MS);
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }
}
