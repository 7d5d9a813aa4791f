import type { ReactNode } from "react";
import { countOf, formatProbability } from "../site/format.ts";
import type { Example, ModelFacts } from "./facts.ts";
import { METHODS } from "./methods.ts";
import "./diagram.css";

interface Props {
  facts: ModelFacts;
  example: Example;
}

/** The four steps of a prediction, each shown on one real example. */
export function Diagram({ facts, example }: Props): ReactNode {
  const { text, word, suggestions } = example;
  const remembered = facts.order - 1;
  return (
    <ol className="steps" aria-label="The steps of a prediction">
      <Step title="Read the last words">
        <p>
          {remembered > 0
            ? `The model keeps a table of common phrases. It looks back ${countOf(remembered, "word")} at most, and only within the sentence.`
            : "This model knows single words only, so it does not look back."}
        </p>
        <p className="step-picture step-text">
          {text.slice(0, Math.max(0, text.length - remembered)).join(" ")}{" "}
          {remembered > 0 && <mark>{text.slice(-remembered).join(" ")}</mark>}{" "}
          <span className="step-blank">?</span>
        </p>
      </Step>
      <Step title="Look them up, then back off">
        <p>
          Long phrases are precise but rare, so it drops a word at a time. Here is how likely “{word}” is
          after each.
        </p>
        <Ladder facts={facts} example={example} />
      </Step>
      <Step title="Weigh the evidence">
        <p>{METHODS[facts.method].idea}</p>
        <ul className="step-picture step-sources">
          <li>Phrases from the corpus</li>
          {facts.networkBytes > 0 && <li>A neural network that reads further back</li>}
          <li>Words you have just used</li>
        </ul>
      </Step>
      <Step title="Offer the best">
        <p>The highest {facts.probabilistic ? "probabilities" : "scores"} become the suggestions.</p>
        <ul className="step-picture step-offers">
          {suggestions.map((suggestion) => (
            <li key={suggestion.word}>
              <b>{suggestion.word}</b> {formatProbability(suggestion.probability, facts.probabilistic)}
            </li>
          ))}
        </ul>
      </Step>
    </ol>
  );
}

function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <li className="card step">
      <h3>{title}</h3>
      {children}
    </li>
  );
}

function Ladder({ facts, example: { steps } }: Props): ReactNode {
  const highest = Math.max(...steps.map(({ probability }) => probability ?? 0));
  return (
    <ul className="step-picture ladder">
      {steps.map(({ order, context, probability }) => (
        <li key={order}>
          {context.length > 0 ? (
            <span>{context.join(" ").replace("<s>", "(start)")}</span>
          ) : (
            <i>no context</i>
          )}
          <span>
            {probability === null ? "not stored" : formatProbability(probability, facts.probabilistic)}
          </span>
          <span className="ladder-bar" style={{ width: `${(100 * (probability ?? 0)) / (highest || 1)}%` }} />
        </li>
      ))}
    </ul>
  );
}
