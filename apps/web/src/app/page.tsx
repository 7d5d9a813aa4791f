import type { ReactNode } from "react";
import { preload } from "react-dom";
import { modelBytes, modelUrl } from "../site/data.ts";
import { Workspace } from "../typing/workspace.tsx";

export default function TypingPage(): ReactNode {
  const builtIn = { url: modelUrl(), bytes: modelBytes().length };
  // The model is the longest download by far, so it starts with the HTML and not after the scripts have run.
  preload(builtIn.url, { as: "fetch", crossOrigin: "anonymous", fetchPriority: "low" });
  return (
    <>
      <div className="intro">
        <h1>What’s the next word?</h1>
        <p className="lede">Start a sentence, then pick a suggestion. Nothing you type leaves this device.</p>
        <noscript>
          <p className="problem">Foreword predicts inside your browser, so it needs JavaScript.</p>
        </noscript>
      </div>
      <Workspace builtIn={builtIn} />
    </>
  );
}
