import { useCallback, useEffect, useRef, useState } from "react";
import { askStore, engine } from "../engine/connection.ts";
import type { DictionaryChange } from "../engine/dictionary-store.ts";
import type { Preferences } from "./preferences.ts";

export interface DictionaryState {
  /** Goes up whenever the learned words may have changed. */
  revision: number;
  problem: string | undefined;
  /** Resolves to whether the change was stored. */
  change(change: DictionaryChange): Promise<boolean>;
  erase(): Promise<boolean>;
}

/** Keeps the worker's dictionary in step with the switch, and with what other tabs learn. */
export function useDictionary(learning: Preferences["learning"]): DictionaryState {
  const [revision, setRevision] = useState(0);
  const [problem, setProblem] = useState<string>();
  const otherTabs = useRef<BroadcastChannel>(undefined);

  const track = useCallback(async (work: Promise<void>): Promise<boolean> => {
    const failure = await work.then(
      () => undefined,
      (error: Error) => error.message,
    );
    setProblem(failure);
    setRevision((count) => count + 1);
    return failure === undefined;
  }, []);

  useEffect(() => {
    void engine().suggestFromDictionary(learning === "on");
    if (learning === "never") return;
    const load = (): void => void track(engine().loadDictionary());
    const channel = new BroadcastChannel("foreword.dictionary");
    channel.addEventListener("message", load);
    otherTabs.current = channel;
    load();
    return () => {
      otherTabs.current = undefined;
      channel.close();
    };
  }, [learning, track]);

  async function commit(write: Promise<void>, change?: DictionaryChange): Promise<void> {
    await write;
    otherTabs.current?.postMessage("changed");
    if (change?.kind === "typed") await engine().learn(change.text, change.before);
    else await engine().loadDictionary();
  }

  return {
    revision,
    problem,
    change: (change) =>
      track(
        commit(
          askStore((store) => store.change(change)),
          change,
        ),
      ),
    erase: () => track(commit(askStore((store) => store.erase()))),
  };
}
