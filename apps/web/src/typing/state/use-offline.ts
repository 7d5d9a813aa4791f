import { useEffect, useState } from "react";
import { sitePath } from "../../site/paths.ts";

/** Stores the site once the model is in, so the two never compete, and says when it works offline. */
export function useOffline(modelLoaded: boolean): boolean {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    if (!modelLoaded || process.env.NODE_ENV !== "production") return;
    const store = async (): Promise<void> => {
      await navigator.serviceWorker.register(sitePath("/sw.js"));
      await navigator.serviceWorker.ready;
    };
    // Plain HTTP and some private windows have no service workers. The page then makes no offline claim.
    store().then(
      () => setReady(true),
      () => setReady(false),
    );
  }, [modelLoaded]);
  return ready;
}
