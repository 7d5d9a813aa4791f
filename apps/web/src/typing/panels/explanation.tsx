import type { BackoffStep, Explanation } from "@foreword/predictor";
import type { ReactNode } from "react";
import { formatProbability, orderName } from "../../site/format.ts";

interface Props {
  explanation: Explanation;
  probabilistic: boolean;
}

const PARTS = [
  ["backoff", "Backoff n-grams"],
  ["network", "Neural network"],
  ["text", "The text so far"],
  ["dictionary", "Your learned words"],
] as const;

const PLACEHOLDERS: Record<string, string> = {
  "</s>": "start",
  "<s>": "start",
  "<unk>": "unknown",
  "<num>": "number",
};

function readable(token: string): string {
  return /^<.+>$/.test(token) ? `[${PLACEHOLDERS[token] ?? token.slice(1, -1)}]` : token;
}

function outcome(step: BackoffStep, isPastMatch: boolean, probabilistic: boolean): string {
  const value = step.probability === null ? undefined : formatProbability(step.probability, probabilistic);
  if (value) return step.used ? `Found: ${value}` : `Alone it gives ${value}`;
  if (isPastMatch) return "Not needed";
  if (!step.contextKnown) return "Context not in the model";
  return step.order === 1
    ? "Word not in the model"
    : `Not listed: back off × ${formatProbability(step.backoff, false)}`;
}

/** The contexts that were tried, longest first, down to the one that knew the word. */
export function BackoffPath({ explanation: { word, steps }, probabilistic }: Props): ReactNode {
  const matchedOrder = steps.find(({ used }) => used)?.order ?? 0;
  return (
    <ol className="path" aria-label="Backoff path">
      {steps.map((step) => (
        <li key={step.order} className={step.used ? "used" : undefined}>
          <span className="order">{orderName(step.order)}</span>{" "}
          <span className="gram">
            {step.context.map(readable).join(" ")} <b>{word}</b>
          </span>{" "}
          <span className="outcome">{outcome(step, step.order < matchedOrder, probabilistic)}</span>
        </li>
      ))}
    </ol>
  );
}

/** How much of the word's final value each part of the predictor supplied. */
export function Shares({ explanation: { probability, shares }, probabilistic }: Props): ReactNode {
  const parts = PARTS.map(([part, name], index) => ({
    name,
    share: shares[part],
    background: `var(--series-${index + 1})`,
  })).filter(({ share }) => share >= 0.001);
  return (
    <div className="shares">
      <h3>
        Where its final {probabilistic ? "" : "score of "}
        {formatProbability(probability, probabilistic)} comes from
      </h3>
      <div className="stack">
        {parts.map(({ name, share, background }) => (
          <span key={name} style={{ flexGrow: share, background }} />
        ))}
      </div>
      <ul aria-label="Shares">
        {parts.map(({ name, share, background }) => (
          <li key={name}>
            <span className="swatch" style={{ background }} />
            {name} <b>{formatProbability(share, probabilistic)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
