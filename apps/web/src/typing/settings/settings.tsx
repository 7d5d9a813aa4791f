import { type ReactNode, useState } from "react";
import { Problem } from "../problem.tsx";
import { MAX_SUGGESTIONS } from "../state/preferences.ts";
import type { ModelState } from "../state/use-model.ts";
import { useOffline } from "../state/use-offline.ts";
import type { PreferenceState } from "../state/use-preferences.ts";
import { FileButton } from "./file-button.tsx";
import { WordList } from "./word-list.tsx";
import "./settings.css";

const COUNTS = Array.from({ length: MAX_SUGGESTIONS }, (_, index) => index + 1);

interface Props {
  model: ModelState;
  saved: PreferenceState;
  onUnblock(word: string): void;
}

export function Settings({ model, saved: { preferences, change, problem }, onUnblock }: Props): ReactNode {
  const [modelProblem, setModelProblem] = useState<string>();
  const worksOffline = useOffline(model.download.state === "done");
  const fileName = model.summary?.fileName;

  function open(file: File): void {
    setModelProblem(undefined);
    model.open(file).catch(({ message }: Error) => {
      setModelProblem(`${file.name} was not opened. ${message} The model in use has not changed.`);
    });
  }

  return (
    <section className="card panel" aria-labelledby="settings">
      <h2 id="settings">Settings</h2>
      <Problem>{problem}</Problem>
      <label className="setting">
        Number of suggestions
        <select
          className="field"
          value={preferences.suggestionCount}
          onChange={({ target }) => change({ suggestionCount: Number(target.value) })}
        >
          {COUNTS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      <div className="setting">
        <div>
          Model
          <p className="note" role="status">
            {fileName ? `${fileName}, until you leave` : `Built in${worksOffline ? ", ready offline" : ""}`}
          </p>
        </div>
        <FileButton onFile={open}>Open a .fwd file</FileButton>
      </div>
      {fileName && (
        <button type="button" className="button" onClick={model.closeOwn}>
          Use the built-in model
        </button>
      )}
      <Problem>{modelProblem}</Problem>
      {preferences.blocked.length > 0 && <h3>Never suggested</h3>}
      <WordList
        name="Never suggested"
        words={preferences.blocked.map((word) => ({ word }))}
        verb="Allow"
        onPress={onUnblock}
      />
    </section>
  );
}
