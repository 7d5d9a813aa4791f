import type { Suggestion } from "@foreword/predictor";
import type { ReactNode } from "react";
import { formatProbability, orderName } from "../../site/format.ts";

interface Props {
  caption: string;
  words: Suggestion[];
  probabilistic: boolean;
}

/** A bar chart that is also its own table. Bars are drawn to the scale of the longest. */
export function Ranking({ caption, words, probabilistic }: Props): ReactNode {
  const longest = Math.max(Number.MIN_VALUE, ...words.map(({ probability }) => probability));
  return (
    <table className="ranking">
      <caption className="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          <th scope="col">Word</th>
          <th scope="col">{probabilistic ? "Probability" : "Score"}</th>
          <th scope="col">Found by</th>
        </tr>
      </thead>
      <tbody>
        {words.map(({ word, probability, order }, rank) => (
          <tr key={rank}>
            <th scope="row">{word}</th>
            <td>
              <span className="measure">
                <span className="bar" style={{ width: `calc((100% - 4.25em) * ${probability / longest})` }} />
                {formatProbability(probability, probabilistic)}
              </span>
            </td>
            <td>{orderName(order)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
