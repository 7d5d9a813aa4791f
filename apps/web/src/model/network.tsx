import { formatBytes, formatPercent, formatShort, percentOf } from "@foreword/charts";
import type { Evaluation } from "@foreword/evaluation";
import type { NetworkInfo } from "@foreword/neural";
import type { ReactNode } from "react";
import { NetworkCharts } from "./charts.tsx";
import type { ModelFacts } from "./facts.ts";

interface Props {
  facts: ModelFacts;
  network: NetworkInfo;
  evaluations: Evaluation[];
}

export function NetworkShare({ facts: { bytes, networkBytes }, network, evaluations }: Props): ReactNode {
  const tiles = {
    "Weight in the mixture": formatPercent(100 * network.weight),
    Size: formatBytes(networkBytes),
    "Share of the file": formatPercent(percentOf(networkBytes, bytes)),
    "Numbers learned": formatShort(network.parameters),
  };
  return (
    <>
      <p className="chart-remark">
        The network remembers more of the text than a phrase can, but knows only the{" "}
        {formatShort(network.tokens)} commonest words and marks. Its guess is mixed with the phrase table’s,
        which alone serves the rarer words.
      </p>
      <dl className="chart-tiles">
        {Object.entries(tiles).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <NetworkCharts evaluations={evaluations} />
    </>
  );
}
