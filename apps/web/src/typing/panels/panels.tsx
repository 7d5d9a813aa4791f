import type { Suggestion } from "@foreword/predictor";
import { memo, type ReactNode, type Ref, useCallback, useImperativeHandle, useState } from "react";
import type { Typed } from "../composer/use-textbox.ts";
import { engine } from "../engine/connection.ts";
import { useAnswer } from "../state/use-answer.ts";
import { Choices } from "./choices.tsx";
import { NextWord } from "./next-word.tsx";
import { Why } from "./why.tsx";
import "./panels.css";

const CHART_ROWS = 8;
const NOTHING_TYPED: Typed = { text: "", suggestions: [] };
const NO_OUTLOOK: Outlook = { typed: NOTHING_TYPED, candidates: [] };

export interface PanelsHandle {
  follow(typed: Typed): void;
}

interface Outlook {
  typed: Typed;
  candidates: Suggestion[];
}

interface CardProps {
  probabilistic: boolean;
  onBlock(word: string): void;
  /** Shown under the button that blocks a word. */
  blockNotice: ReactNode;
}

interface Props extends CardProps {
  ref: Ref<PanelsHandle>;
  /** A new value means that the same text may now get other answers. */
  revision: unknown;
}

/** The cards that follow the text. They hold it themselves, so that typing renders nothing else on the page. */
export function Panels({ ref, revision, ...cardProps }: Props): ReactNode {
  const [typed, follow] = useState(NOTHING_TYPED);
  useImperativeHandle(ref, () => ({ follow }), []);
  // The cards change together, so none shows new text beside old words.
  const outlook = useAnswer<Outlook>(
    useCallback(
      async () => ({ typed, candidates: await engine().predict(typed.text, CHART_ROWS), revision }),
      [typed, revision],
    ),
  );
  return <Cards outlook={outlook ?? NO_OUTLOOK} {...cardProps} />;
}

const Cards = memo(function Cards(props: CardProps & { outlook: Outlook }): ReactNode {
  const { outlook, probabilistic, onBlock, blockNotice } = props;
  const { typed, candidates } = outlook;
  return (
    <>
      <NextWord text={typed.text} candidates={candidates} probabilistic={probabilistic} />
      <Why typed={typed} candidates={candidates} probabilistic={probabilistic} onBlock={onBlock}>
        {blockNotice}
      </Why>
      <Choices typed={typed} probabilistic={probabilistic} />
    </>
  );
});
