import type { Suggestion } from "@foreword/predictor";
import type { ReactNode } from "react";
import { Ranking } from "./ranking.tsx";

interface Props {
  text: string;
  candidates: Suggestion[];
  probabilistic: boolean;
}

function lastWords(text: string): string {
  const words = text.slice(-200).trim().split(/\s+/);
  return `${words.length > 4 ? "…" : ""}${words.slice(-4).join(" ")}`;
}

export function NextWord({ text, candidates, probabilistic }: Props): ReactNode {
  const context = lastWords(text);
  return (
    <div className="card next-word">
      <div className="card-head">
        <h2 id="next-word">Next word</h2>
        <p className="note">{context ? `after “${context}”` : "to start a sentence"}</p>
      </div>
      <section aria-labelledby="next-word">{candidates[0]?.word}</section>
      <div className="chart">
        <Ranking caption="Top candidates" words={candidates} probabilistic={probabilistic} />
      </div>
      <p className="note">
        {probabilistic
          ? "A 3-gram is a run of three words: the last two you typed, then this one."
          : "This model’s scores rank the words, but they are not probabilities."}
      </p>
    </div>
  );
}
