import type { Suggestion } from "@foreword/predictor";
import { wordInProgress } from "@foreword/text";
import { type ReactNode, useCallback, useState } from "react";
import type { Typed } from "../composer/use-textbox.ts";
import { engine } from "../engine/connection.ts";
import { useAnswer } from "../state/use-answer.ts";
import { BackoffPath, Shares } from "./explanation.tsx";

interface Props {
  typed: Typed;
  candidates: Suggestion[];
  probabilistic: boolean;
  onBlock(word: string): void;
  children: ReactNode;
}

interface WordGroup {
  label: string;
  /** The text that these words would follow. */
  text: string;
  words: string[];
}

/** The words on show, the most relevant first: completions, unless the typed word is already whole. */
function wordGroups({ text, suggestions }: Typed, candidates: Suggestion[]): WordGroup[] {
  const partial = wordInProgress(text);
  const [suggested, next] = [suggestions, candidates].map((list) => list.map(({ word }) => word));
  if (!partial) return [{ label: "Coming next", text, words: [...new Set([...suggested, ...next])] }];
  const groups = [
    { label: `In place of “${partial}”`, text: text.slice(0, -partial.length), words: suggested },
    { label: "Coming next", text, words: next },
  ].filter(({ words }) => words.length > 0);
  return suggested[0] === partial ? groups.reverse() : groups;
}

export function Why({ typed, candidates, probabilistic, onBlock, children }: Props): ReactNode {
  const [choice, setChoice] = useState<{ text: string; id: string }>();
  const groups = wordGroups(typed, candidates);
  const idOf = (group: WordGroup, word: string): string => `${group.text.length}:${word}`;
  const options = groups.flatMap((group) =>
    group.words.map((word) => ({ ...group, word, id: idOf(group, word) })),
  );
  const chosen = options.find(({ id }) => choice?.text === typed.text && id === choice.id) ?? options.at(0);

  const [text, word] = [chosen?.text ?? "", chosen?.word];
  const explanation = useAnswer(
    useCallback(() => (word ? engine().explain(text, word) : undefined), [text, word, candidates]),
  );

  return (
    <section className="card why" aria-labelledby="why">
      <h2 id="why">Why this word?</h2>
      <div className="controls">
        <select
          className="field"
          aria-label="Word to explain"
          value={chosen?.id}
          onChange={({ target }) => setChoice({ text: typed.text, id: target.value })}
        >
          {groups.map((group) => (
            <optgroup key={group.label} label={group.label}>
              {group.words.map((word) => (
                <option key={word} value={idOf(group, word)}>
                  {word}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <button type="button" className="button" disabled={!word} onClick={() => word && onBlock(word)}>
          Never suggest this word
        </button>
      </div>
      {children}
      {explanation && <BackoffPath explanation={explanation} probabilistic={probabilistic} />}
      {explanation && <Shares explanation={explanation} probabilistic={probabilistic} />}
    </section>
  );
}
