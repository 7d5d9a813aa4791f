import { transfer } from "comlink";
import { useCallback, useEffect, useState } from "react";
import { engine, unlessBroken } from "../engine/connection.ts";
import type { ModelSummary } from "../engine/engine.ts";
import { downloadModel } from "./download.ts";

export interface BuiltInModel {
  url: string;
  /** Known from the build, since a host that compresses the file gives no true length. */
  bytes: number;
}

export type Download =
  { state: "loading"; percent: number } | { state: "failed"; reason: string } | { state: "done" };

export interface ModelState {
  /** The model in use, once there is one. */
  summary: ModelSummary | undefined;
  download: Download;
  open(file: File): Promise<void>;
  closeOwn(): Promise<void>;
}

export function useModel({ url, bytes }: BuiltInModel): ModelState {
  const [summary, setSummary] = useState<ModelSummary>();
  const [download, setDownload] = useState<Download>({ state: "loading", percent: 0 });

  const after = useCallback(async (change: Promise<void>): Promise<void> => {
    await unlessBroken(change);
    setSummary(await engine().summary());
  }, []);

  useEffect(() => {
    const onProgress = (loaded: number): void => {
      const percent = Math.min(100, 5 * Math.floor((20 * loaded) / bytes));
      setDownload((now) => (now.state === "loading" && now.percent < percent ? { ...now, percent } : now));
    };
    const loaded = downloadModel(url, onProgress).then((model) =>
      engine().loadBuiltIn(transfer(model, [model])),
    );
    after(loaded).then(
      () => setDownload({ state: "done" }),
      (error: Error) => setDownload({ state: "failed", reason: error.message }),
    );
  }, [url, bytes, after]);

  return {
    summary,
    download,
    open: (file) => after(engine().openOwn(file)),
    closeOwn: () => after(engine().closeOwn()),
  };
}
