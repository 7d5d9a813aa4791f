"use client";

import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Composer } from "./composer/composer.tsx";
import type { Typed } from "./composer/use-textbox.ts";
import { engine } from "./engine/connection.ts";
import { Choices } from "./panels/choices.tsx";
import { NextWord } from "./panels/next-word.tsx";
import { Why } from "./panels/why.tsx";
import { Learning } from "./settings/learning.tsx";
import { Settings } from "./settings/settings.tsx";
import { useAnswer } from "./state/use-answer.ts";
import { useDictionary } from "./state/use-dictionary.ts";
import { type BuiltInModel, useModel } from "./state/use-model.ts";
import { usePreferences } from "./state/use-preferences.ts";
import "./workspace.css";
import "./panels/panels.css";

const CHART_ROWS = 8;
const NOTHING_TYPED: Typed = { text: "", suggestions: [] };
const NO_OUTLOOK = { typed: NOTHING_TYPED, candidates: [] };

export function Workspace({ builtIn }: { builtIn: BuiltInModel }): ReactNode {
  const model = useModel(builtIn);
  const saved = usePreferences();
  const { suggestionCount, learning, blocked } = saved.preferences;
  const dictionary = useDictionary(learning);
  const [latest, setLatest] = useState(NOTHING_TYPED);
  const [lastBlocked, setLastBlocked] = useState<string>();
  const probabilistic = model.summary?.probabilistic ?? true;

  // Renewed after the worker has been told, so that every question that it prompts gets the new answer.
  const [revision, setRevision] = useState<unknown>();
  useEffect(() => {
    void engine().setBlocked(blocked);
    setRevision([blocked, model.summary, dictionary.revision]);
  }, [blocked, model.summary, dictionary.revision]);

  // The panels change together, so none shows new text beside old words.
  const { typed, candidates } =
    useAnswer(
      useCallback(
        async () => ({
          typed: latest,
          candidates: await engine().predict(latest.text, CHART_ROWS),
          revision,
        }),
        [latest, revision],
      ),
    ) ?? NO_OUTLOOK;

  function block(word: string): void {
    saved.change({ blocked: [...new Set([...blocked, word])] });
    setLastBlocked(word);
  }

  function unblock(word: string): void {
    saved.change({ blocked: blocked.filter((other) => other !== word) });
  }

  function learn(text: string, before: string): void {
    if (learning === "on") void dictionary.change({ kind: "typed", text, before });
  }

  return (
    <div className="workspace">
      <Composer
        model={model}
        suggestionCount={suggestionCount}
        revision={revision}
        onTyped={setLatest}
        onWords={learn}
      />
      <NextWord text={typed.text} candidates={candidates} probabilistic={probabilistic} />
      <Why typed={typed} candidates={candidates} probabilistic={probabilistic} onBlock={block}>
        <div className="undo status" role="status">
          {lastBlocked && blocked.includes(lastBlocked) && (
            <>
              <span>“{lastBlocked}” will not be suggested again.</span>
              <button type="button" className="button" onClick={() => unblock(lastBlocked)}>
                Undo
              </button>
            </>
          )}
        </div>
      </Why>
      <Choices typed={typed} probabilistic={probabilistic} />
      <Learning
        learning={learning}
        dictionary={dictionary}
        onSwitch={(setting) => saved.change({ learning: setting })}
      />
      <Settings model={model} saved={saved} onUnblock={unblock} />
    </div>
  );
}
