import { type ReactNode, useCallback, useState } from "react";
import type { Typed } from "../composer/use-textbox.ts";
import { engine } from "../engine/connection.ts";
import { Problem } from "../problem.tsx";
import { useAnswer } from "../state/use-answer.ts";
import { Ranking } from "./ranking.tsx";

const MAX_CHOICES = 20;

/** Commas part the choices, so that one can be "ice cream". With no comma, spaces do. */
function parseChoices(list: string): string[] {
  const choices = list.split(list.includes(",") ? "," : /\s+/).map((choice) => choice.trim());
  return [...new Set(choices.filter(Boolean))];
}

export function Choices({ typed, probabilistic }: { typed: Typed; probabilistic: boolean }): ReactNode {
  const [words, setWords] = useState<string[]>([]);
  const tooMany = words.length > MAX_CHOICES;
  const ranked = useAnswer(
    useCallback(() => (tooMany ? undefined : engine().score(typed.text, words)), [typed, words, tooMany]),
  );
  return (
    <section className="card panel" aria-labelledby="choices">
      <h2 id="choices">Multiple choice</h2>
      <p className="note">Have a few words in mind? See which fits best after what you typed.</p>
      <input
        className="field"
        aria-label="Words to rank"
        placeholder="beer, soda, cheese"
        maxLength={1000}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => setWords(parseChoices(target.value))}
      />
      <Problem>{tooMany && `Give at most ${MAX_CHOICES} words.`}</Problem>
      {ranked?.length ? (
        <Ranking caption="Your choices, best first" words={ranked} probabilistic={probabilistic} />
      ) : null}
    </section>
  );
}
