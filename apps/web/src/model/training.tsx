import { formatNumber } from "@foreword/charts";
import type { ModelInfo } from "@foreword/predictor";
import type { ReactNode } from "react";
import { countOf } from "../site/format.ts";
import { METHODS } from "./methods.ts";

function cleaning({ settings }: ModelInfo): string {
  const steps = [
    `punctuation ${settings.keepPunctuation ? "kept as context" : "dropped"}`,
    `numbers ${settings.keepNumbers ? "kept as one placeholder" : "dropped"}`,
    settings.blockedWords.length > 0 && `${countOf(settings.blockedWords.length, "offensive word")} blocked`,
    settings.stopWords.length > 0 && `${countOf(settings.stopWords.length, "stop word")} removed`,
    Object.keys(settings.expansions).length > 0 && "short forms written out",
    settings.script && "words in other scripts removed",
  ];
  return steps.filter(Boolean).join(", ");
}

/** What the model file records of its own making. */
export function Training({ info }: { info: ModelInfo }): ReactNode {
  const { trainer, tokens, sources, options } = info.provenance;
  const flags = Object.entries(options).map(([name, value]) => `${name}: ${value}`);
  const rows = [
    [
      "Text",
      tokens > 0 && `${formatNumber(tokens)} words and marks, from ${countOf(sources.length, "file")}`,
    ],
    ["Language", info.settings.locale],
    ["Cleaning", cleaning(info)],
    ["Method", `${METHODS[info.method].name}, on phrases of up to ${countOf(info.order, "word")}`],
    ["Options", flags.length > 0 && flags.join(", ")],
    ["Made by", trainer],
  ];
  return (
    <dl className="card recipe">
      {rows.map(
        ([label, value]) =>
          value && (
            <div key={`${label}`}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
