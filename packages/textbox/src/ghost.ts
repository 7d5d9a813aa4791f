import type { Caret } from "./options.ts";

/** Past this many characters, laying out a second copy of the text would slow typing down. */
const MAX_MIRRORED = 50_000;

/** Everything that decides where a textarea's lines break and its letters fall. */
const LAYOUT_PROPERTIES = `direction font-family font-feature-settings font-kerning font-size font-stretch
  font-style font-variant font-variation-settings font-weight hyphens letter-spacing line-height
  overflow-wrap padding-bottom padding-left padding-right padding-top tab-size text-align text-indent
  text-rendering text-transform white-space word-break word-spacing color`.split(/\s+/);

/**
 * Draws text after the caret. A textarea can hold only its value, so an invisible copy of the text is laid
 * over it, and the ghost is the one visible part of that copy.
 */
export class Ghost {
  readonly #area: HTMLTextAreaElement;
  readonly #mirror = document.createElement("div");
  readonly #scrolled = document.createElement("div");
  /** Earlier paragraphs are a block of their own, which a key press does not lay out again. */
  readonly #earlier = document.createElement("div");
  readonly #paragraph = document.createTextNode("");
  readonly #ghost = document.createElement("span");
  readonly #letters = document.createTextNode("");
  #copiedStyle = "";
  #left = 0;
  #top = 0;

  constructor(area: HTMLTextAreaElement, signal: AbortSignal) {
    this.#area = area;
    this.#mirror.ariaHidden = "true";
    this.#mirror.style.cssText = `position: absolute; left: 0; top: 0; margin: 0; box-sizing: border-box;
      contain: strict; overflow: hidden; visibility: hidden; pointer-events: none`;
    this.#ghost.className = "foreword-ghost";
    this.#ghost.style.cssText = `display: inline-block; visibility: visible; white-space: pre; text-indent: 0;
      color: var(--foreword-ghost, color-mix(in srgb, currentColor 55%, transparent))`;
    this.#ghost.append(this.#letters);
    this.#scrolled.append(this.#earlier, this.#paragraph, this.#ghost);
    this.#mirror.append(this.#scrolled);
    area.after(this.#mirror);

    const resizes = new ResizeObserver(() => this.#place());
    resizes.observe(area);
    area.addEventListener("scroll", () => this.#place(), { signal });
    window.addEventListener("resize", () => this.#place(), { signal });
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      this.#mirror.remove();
    });
  }

  /** Shows nothing where the ghost would cover text on the caret's line. */
  show({ before, after }: Caret, text: string): void {
    const covers = /^[^\S\n]*\S/.test(after);
    this.#letters.data = covers || before.length > MAX_MIRRORED ? "" : text;
    if (!this.#letters.data) return;
    const paragraphStart = before.lastIndexOf("\n") + 1;
    const earlier = before.slice(0, paragraphStart);
    if (this.#earlier.textContent !== earlier) this.#earlier.textContent = earlier;
    this.#paragraph.data = before.slice(paragraphStart);
    // A ghost too long for its line wraps alone, or is cut at the edge if there is text below.
    this.#ghost.style.width = /\S/.test(after) ? "0" : "";
    this.#place();
  }

  hide(): void {
    this.#letters.data = "";
  }

  #place(): void {
    const [area, { style }] = [this.#area, this.#mirror];
    // A mirror left at an old size could make the page scroll sideways.
    style.display = this.#letters.data ? "" : "none";
    if (style.display) return;
    this.#copyStyle();
    // Moving by the distance between the two boxes holds whichever ancestor positions the mirror.
    const [target, current] = [area.getBoundingClientRect(), this.#mirror.getBoundingClientRect()];
    this.#left += target.left + area.clientLeft - current.left;
    this.#top += target.top + area.clientTop - current.top;
    // clientWidth is rounded, and a fraction of a pixel can move a word to the next line.
    const width = target.width - (area.offsetWidth - area.clientWidth);
    style.left = `${this.#left}px`;
    style.top = `${this.#top}px`;
    style.width = `${width}px`;
    style.height = `${area.clientHeight}px`;
    this.#scrolled.style.translate = `${-area.scrollLeft}px ${-area.scrollTop}px`;
  }

  /** No event tells of a change of style, so it is read at each key. Writing it costs more, and waits for one. */
  #copyStyle(): void {
    const computed = getComputedStyle(this.#area);
    const values = LAYOUT_PROPERTIES.map((name) => computed.getPropertyValue(name));
    if (values.join() === this.#copiedStyle) return;
    this.#copiedStyle = values.join();
    for (const [index, name] of LAYOUT_PROPERTIES.entries())
      this.#mirror.style.setProperty(name, values[index]);
  }
}
