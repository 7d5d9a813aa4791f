import type { ReactNode } from "react";
import { Problem } from "../problem.tsx";
import type { ModelState } from "../state/use-model.ts";

interface Props {
  model: ModelState;
}

/** Stands where the suggestions will be until there is a model to make them. */
export function ModelProgress({ model: { download, summary } }: Props): ReactNode {
  if (summary || download.state === "done") return null;
  if (download.state === "failed") return <p className="waiting note">No suggestions without a model.</p>;
  return (
    <div className="waiting note">
      <span>Loading the model. You can type already.</span>
      <progress aria-label="Loading the model" max={100} value={download.percent} />
    </div>
  );
}

export function ModelNotices({ model: { download, summary } }: Props): ReactNode {
  if (download.state === "failed" && !summary) {
    return <Problem>{`The model did not load. ${download.reason} You can still type.`}</Problem>;
  }
  if (summary?.network !== "unsupported") return null;
  return (
    <p className="note" role="status">
      This browser lacks WebAssembly SIMD, which the neural network needs, so Foreword uses backoff alone.
    </p>
  );
}
