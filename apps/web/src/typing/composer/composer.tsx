import { type ReactNode, useEffect, useState } from "react";
import { countOf } from "../../site/format.ts";
import { engine } from "../engine/connection.ts";
import { Problem } from "../problem.tsx";
import type { ModelState } from "../state/use-model.ts";
import { ModelNotices, ModelProgress } from "./model-status.tsx";
import { Shortcuts } from "./shortcuts.tsx";
import { recent, type TextboxEvents, useTextbox } from "./use-textbox.ts";
import "./composer.css";

const EXAMPLES = ["Call me as soon as", "Thank you so", "At the end of the", "I’m looking"];
const COPIED_MS = 2000;

interface Props extends TextboxEvents {
  model: ModelState;
  suggestionCount: number;
  /** A new value means that the same text may now get other answers. */
  revision: unknown;
}

export function Composer({ model, suggestionCount, revision, ...events }: Props): ReactNode {
  const { area, bar, phraseBar, parts, keystrokesSaved, draftNotice } = useTextbox(events);
  const [copy, setCopy] = useState<"done" | "refused">();

  useEffect(() => {
    parts?.ahead.forget();
    parts?.box.refresh({ k: suggestionCount });
  }, [parts, suggestionCount, revision]);

  useEffect(() => {
    // On a phone, taking the focus would open the keyboard over a page that has not been seen yet.
    const isIdle = document.activeElement === document.body;
    if (isIdle && matchMedia("(pointer: fine)").matches) area.current?.focus({ preventScroll: true });
  }, [area]);

  function setText(text: string): void {
    parts?.feed.ignoring(() => parts.box.setText(text));
  }

  async function keepWriting(): Promise<void> {
    const text = area.current?.value ?? "";
    const words = await engine().continueText(recent(text));
    if (words.length === 0 || text !== area.current?.value) return;
    parts?.feed.ignoring(() => parts.box.append(words.join(" ")));
  }

  async function copyText(): Promise<void> {
    if (!area.current?.value) return;
    try {
      await navigator.clipboard.writeText(area.current.value);
      setCopy("done");
      setTimeout(setCopy, COPIED_MS, undefined);
    } catch {
      area.current?.select();
      setCopy("refused");
    }
  }

  return (
    <div className="composer">
      <div className="sheet">
        <div className="sheet-head">
          <label htmlFor="text">Your text</label>
          <span className="saved">{countOf(keystrokesSaved, "keystroke")} saved</span>
        </div>
        {/* Without a form of its own, the browser's autofill inspects every control on the page at each key. */}
        <form>
          {/* No spell check: some browsers send the text to a server for it. */}
          <textarea
            id="text"
            ref={area}
            placeholder="Type a few words…"
            aria-describedby="shortcuts"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
          />
        </form>
        <div className="tray">
          <ModelProgress model={model} />
          {/* biome-ignore lint/a11y/useSemanticElements: these buttons are not a form's fields. */}
          <div ref={bar} className="suggestions" role="group" aria-label="Suggestions" />
        </div>
        <div className="sheet-foot">
          <div ref={phraseBar} className="phrase" />
          <div className="actions">
            <button type="button" className="button" disabled={!model.summary} onClick={keepWriting}>
              Keep writing
            </button>
            <button type="button" className="button copy" onClick={copyText}>
              <span aria-live="polite">{copy === "done" ? "Copied" : "Copy"}</span>
            </button>
            <button type="button" className="button" onClick={() => setText("")}>
              Clear
            </button>
          </div>
        </div>
      </div>
      <ModelNotices model={model} />
      <Problem>{draftNotice}</Problem>
      <Problem>
        {copy === "refused" && "The browser refused the clipboard. The text is selected for you to copy."}
      </Problem>
      <Shortcuts />
      <fieldset className="examples">
        <legend className="visually-hidden">Examples</legend>
        {EXAMPLES.map((example) => (
          <button key={example} type="button" className="button" onClick={() => setText(`${example} `)}>
            {example}…
          </button>
        ))}
      </fieldset>
    </div>
  );
}
