import { type ReactNode, useCallback, useState } from "react";
import { countOf } from "../../site/format.ts";
import { askStore, engine } from "../engine/connection.ts";
import type { ImportKind } from "../engine/dictionary-store.ts";
import { Problem } from "../problem.tsx";
import { useAnswer } from "../state/use-answer.ts";
import type { DictionaryState } from "../state/use-dictionary.ts";
import { FileButton } from "./file-button.tsx";
import { downloadJson, readTextFile } from "./files.ts";
import { WordList } from "./word-list.tsx";

const LISTED = 30;
const IMPORTS: [ImportKind, string][] = [
  ["writing", "Import writing"],
  ["word-list", "Import a word list"],
  ["export", "Restore a backup"],
];

interface Props {
  dictionary: DictionaryState;
  canImport: boolean;
}

export function LearnedWords({ dictionary, canImport }: Props): ReactNode {
  const [filter, setFilter] = useState("");
  const [outcome, setOutcome] = useState<{ done?: string; problem?: string }>({});
  const learned = useAnswer(
    useCallback(() => engine().learnedWords(filter, LISTED), [filter, dictionary.revision]),
  );
  const { total = 0, matching = 0, words = [] } = learned ?? {};

  async function importFile(kind: ImportKind, file: File): Promise<void> {
    setOutcome({ done: `Reading ${file.name}…` });
    try {
      const stored = await dictionary.change({ kind, text: await readTextFile(file) });
      setOutcome(stored ? { done: `Imported ${file.name}.` } : {});
    } catch (error) {
      setOutcome({ problem: `${file.name} was not imported. ${(error as Error).message}` });
    }
  }

  async function exportAll(): Promise<void> {
    try {
      downloadJson("foreword-words.json", await askStore((store) => store.export()));
    } catch (error) {
      setOutcome({ problem: (error as Error).message });
    }
  }

  async function erase(): Promise<void> {
    if (!confirm("Erase every learned word from this browser? This cannot be undone.")) return;
    setOutcome((await dictionary.erase()) ? { done: "Erased." } : {});
  }

  return (
    <>
      <div className="setting">
        <h3>{countOf(total, "word")} learned</h3>
        {(total > LISTED || filter) && (
          <input
            type="search"
            className="field"
            aria-label="Find a learned word"
            placeholder="Find"
            spellCheck={false}
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
        )}
      </div>
      <WordList
        name="Learned words"
        words={words}
        verb="Forget"
        onPress={(word) => dictionary.change({ kind: "remove", word })}
      />
      {matching > LISTED && (
        <p className="note">The {LISTED} most used are shown. Search to see the others.</p>
      )}
      <div className="controls">
        {canImport &&
          IMPORTS.map(([kind, label]) => (
            <FileButton key={kind} onFile={(file) => importFile(kind, file)}>
              {label}
            </FileButton>
          ))}
        <button type="button" className="button" disabled={total === 0} onClick={exportAll}>
          Export
        </button>
        <button type="button" className="button danger" onClick={erase}>
          Erase all
        </button>
      </div>
      <p className="note status" role="status">
        {outcome.done}
      </p>
      <Problem>{outcome.problem}</Problem>
    </>
  );
}
