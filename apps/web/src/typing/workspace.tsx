"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { Composer } from "./composer/composer.tsx";
import { engine } from "./engine/connection.ts";
import { Panels, type PanelsHandle } from "./panels/panels.tsx";
import { Learning } from "./settings/learning.tsx";
import { Settings } from "./settings/settings.tsx";
import { useDictionary } from "./state/use-dictionary.ts";
import { type BuiltInModel, useModel } from "./state/use-model.ts";
import { usePreferences } from "./state/use-preferences.ts";
import "./workspace.css";

export function Workspace({ builtIn }: { builtIn: BuiltInModel }): ReactNode {
  const model = useModel(builtIn);
  const saved = usePreferences();
  const { suggestionCount, learning, blocked } = saved.preferences;
  const dictionary = useDictionary(learning);
  const panels = useRef<PanelsHandle>(null);
  const [lastBlocked, setLastBlocked] = useState<string>();
  const probabilistic = model.summary?.probabilistic ?? true;

  // Renewed after the worker has been told, so that every question that it prompts gets the new answer.
  const [revision, setRevision] = useState<unknown>();
  useEffect(() => {
    void engine().setBlocked(blocked);
    setRevision([blocked, model.summary, dictionary.revision]);
  }, [blocked, model.summary, dictionary.revision]);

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

  const blockNotice = (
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
  );

  return (
    <div className="workspace">
      <Composer
        model={model}
        suggestionCount={suggestionCount}
        revision={revision}
        onTyped={(typed) => panels.current?.follow(typed)}
        onWords={learn}
      />
      <Panels
        ref={panels}
        revision={revision}
        probabilistic={probabilistic}
        onBlock={block}
        blockNotice={blockNotice}
      />
      <Learning
        learning={learning}
        dictionary={dictionary}
        onSwitch={(setting) => saved.change({ learning: setting })}
      />
      <Settings model={model} saved={saved} onUnblock={unblock} />
    </div>
  );
}
