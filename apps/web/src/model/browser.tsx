"use client";

import { grid } from "@foreword/charts";
import { type ReactNode, useCallback, useState } from "react";
import { Drawn } from "../explore/drawn.tsx";
import { engine } from "../typing/engine/connection.ts";
import { useAnswer } from "../typing/state/use-answer.ts";
import { type BuiltInModel, useModel } from "../typing/state/use-model.ts";
import { continuationsFigure } from "./continuations-figure.ts";

const SHOWN = 12;

/** Walks the model's phrases: type a context, or follow it word by word. */
export function Browser({ model, start }: { model: BuiltInModel; start: string }): ReactNode {
  const { summary, download } = useModel(model);
  const [context, setContext] = useState(start);
  const words = useAnswer(
    useCallback(() => summary && engine().continuations(context, SHOWN), [summary, context]),
  );
  const draw = useCallback(
    () => grid(words && summary ? [continuationsFigure(words, summary.probabilistic)] : []),
    [words, summary],
  );
  return (
    <div className="browser-layout">
      <div className="card browser">
        <label htmlFor="context">Context</label>
        <input
          id="context"
          className="field"
          value={context}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          onChange={(event) => setContext(event.target.value)}
        />
        <div className="browser-buttons">
          <button
            type="button"
            className="button"
            onClick={() => setContext(context.replace(/\s*\S*\s*$/, ""))}
          >
            Drop the last word
          </button>
          <button
            type="button"
            className="button"
            onClick={() => setContext(context.replace(/^\s*\S*\s*/, ""))}
          >
            Drop the first
          </button>
        </div>
        <fieldset>
          <legend className="note">Follow a word</legend>
          <div className="browser-buttons">
            {words?.map(({ word }, place) => (
              <button
                // A button keeps its place, and so the focus, as its word changes.
                key={place}
                type="button"
                className="button browser-word"
                onClick={() => setContext(`${context.trim()} ${word}`.trim())}
              >
                {word}
              </button>
            ))}
          </div>
        </fieldset>
        {download.state === "loading" && (
          <progress aria-label="Loading the model" max={100} value={download.percent} />
        )}
        {download.state === "failed" && (
          <p className="problem" role="alert">
            The model did not load. {download.reason}
          </p>
        )}
      </div>
      <Drawn draw={draw} />
    </div>
  );
}
