import { Announcer } from "./announcer.ts";
import { Bar } from "./bar.ts";
import { Editor } from "./editor.ts";
import { acceptance, continuation, ghostText, keystrokesSaved } from "./edits.ts";
import { Ghost } from "./ghost.ts";
import { type Command, commandFor, shortcutModifier } from "./keys.ts";
import type { Caret, Offer, SuggestionSource, TextboxOptions } from "./options.ts";

/** A phrase waits for a pause. Drawn between two quick keys, it would flicker and make the next key wait a frame. */
const PHRASE_PAUSE_MS = 200;

/** One state of the text, and the answer to it. An answer is shown only while its question is the latest. */
interface Question {
  caret: Caret | undefined;
  words?: string[];
  /** A suggestion picked by key before the answer came. It is taken from this answer, not the one on show. */
  picked?: number;
  dismissed?: boolean;
}

export class Textbox<T extends Offer = Offer> {
  readonly #area: HTMLTextAreaElement;
  readonly #source: SuggestionSource<T>;
  readonly #options: TextboxOptions<T>;
  readonly #attachment = new AbortController();
  readonly #editor: Editor;
  readonly #bar: Bar;
  readonly #ghost: Ghost;
  readonly #announcer: Announcer;
  #k: number;
  #question: Question = { caret: undefined };
  #wordsOnShow = 0;

  constructor(area: HTMLTextAreaElement, source: SuggestionSource<T>, options: TextboxOptions<T>) {
    const { signal } = this.#attachment;
    this.#area = area;
    this.#source = source;
    this.#options = options;
    this.#k = options.k ?? 3;
    this.#editor = new Editor(area, signal);
    this.#bar = new Bar(area, options, (text) => this.accept(text), signal);
    this.#ghost = new Ghost(area, signal);
    this.#announcer = new Announcer(area, signal);
    area.addEventListener("input", () => this.#follow(), { signal });
    area.ownerDocument.addEventListener("selectionchange", () => this.#follow(), { signal });
    area.addEventListener("keydown", (event) => this.#keyDown(event), { signal });
    area.addEventListener("focus", () => this.#drawGhost(), { signal });
    area.addEventListener("blur", () => this.#ghost.hide(), { signal });
    this.refresh();
  }

  /** Asks again: after a script has set the text, when the source has changed, or for a new `k`. */
  refresh({ k = this.#k }: { k?: number } = {}): void {
    this.#k = k;
    this.#question = { caret: this.#editor.caret() };
    this.#ghost.hide();
    this.#bar.hidePhrase();
    this.#announcer.cancel();
    void this.#ask(this.#question);
  }

  /** Puts `text` in place of the word at the caret, as picking a suggestion does. */
  accept(text: string): void {
    const caret = this.#editor.caret();
    if (!caret) return;
    const edit = acceptance(caret, text);
    this.#editor.apply(edit);
    this.#options.onAccept?.({ text, keystrokesSaved: keystrokesSaved(edit) });
  }

  /** Adds words at the end of the text. Undo takes them back. */
  append(words: string): void {
    this.#editor.apply(continuation(this.#area.value, words));
  }

  /** Replaces the whole text. Undo brings it back. */
  setText(text: string): void {
    this.#editor.apply({ start: 0, end: this.#area.value.length, text });
  }

  /** Removes every listener and element that was added. */
  detach(): void {
    this.#question = { caret: undefined };
    this.#attachment.abort();
  }

  #follow(): void {
    const [now, asked] = [this.#editor.caret(), this.#question.caret];
    if (now?.before !== asked?.before || now?.after !== asked?.after) this.refresh();
  }

  async #ask(question: Question): Promise<void> {
    const { caret } = question;
    const answer = caret && (await this.#attempt(() => this.#source.suggest(caret.before, { k: this.#k })));
    if (question !== this.#question) return;
    const words = (answer ?? []).map(({ word }) => word);
    question.words = words;
    this.#wordsOnShow = words.length;
    this.#bar.showWords(words);
    this.#drawGhost();
    if (this.#hasFocus()) this.#announcer.announce(words);
    if (!caret) return;
    this.#options.onSuggestions?.(answer ?? [], caret);
    const picked = question.picked === undefined ? undefined : words[question.picked];
    if (picked) this.accept(picked);
    else if (words.length > 0) await this.#offerPhrase(question, caret);
  }

  async #offerPhrase(question: Question, { before }: Caret): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, PHRASE_PAUSE_MS));
    if (question !== this.#question) return;
    const words = (await this.#attempt(() => this.#source.phrase?.(before))) ?? [];
    if (question === this.#question && words.length > 1) this.#bar.showPhrase(words.join(" "));
  }

  async #attempt<Answer>(ask: () => Answer | Promise<Answer>): Promise<Answer | undefined> {
    try {
      return await ask();
    } catch (error) {
      (this.#options.onError ?? reportError)(error);
      return undefined;
    }
  }

  #hasFocus(): boolean {
    return (this.#area.getRootNode() as Document | ShadowRoot).activeElement === this.#area;
  }

  /** Whether Tab accepts. An empty box lets it pass, for someone who is only tabbing through the page. */
  #offersBest(): boolean {
    return !this.#question.dismissed && this.#area.value !== "";
  }

  #drawGhost(): void {
    const { caret, words } = this.#question;
    if (caret && words?.[0] && this.#offersBest() && this.#hasFocus()) {
      this.#ghost.show(caret, ghostText(caret, words[0]));
    } else this.#ghost.hide();
  }

  #keyDown(event: KeyboardEvent): void {
    const command = commandFor(event, shortcutModifier());
    if (!command || event.defaultPrevented) return;
    // The browser reports a caret's move a little later than the next key can come.
    this.#follow();
    if (this.#run(command)) event.preventDefault();
  }

  /** Whether the command used the key. */
  #run(command: Command): boolean {
    switch (command.name) {
      case "accept-best":
        return this.#offersBest() && this.#pick(0);
      case "accept":
        return this.#pick(command.index);
      case "accept-phrase": {
        const { phrase } = this.#bar;
        if (phrase) this.accept(phrase);
        return phrase !== undefined;
      }
      case "dismiss":
        this.#question.dismissed = true;
        this.#ghost.hide();
        return false;
    }
  }

  #pick(index: number): boolean {
    const question = this.#question;
    if (!question.caret || index >= this.#wordsOnShow) return false;
    if (question.words) this.accept(question.words[index]);
    else question.picked = index;
    return true;
  }
}

/** Gives a textarea suggestion buttons, ghost text and shortcuts. */
export function attachTextbox<T extends Offer>(
  textarea: HTMLTextAreaElement,
  source: SuggestionSource<T>,
  options: TextboxOptions<T> = {},
): Textbox<T> {
  return new Textbox(textarea, source, options);
}
