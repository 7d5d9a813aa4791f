import { useEffect, useState } from "react";

/** The answer to the latest `ask`, which must be memoized. The last answer stays until then; late ones drop. */
export function useAnswer<T>(ask: () => Promise<T> | undefined): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let isLatest = true;
    void Promise.resolve(ask()).then((value) => {
      if (isLatest) setAnswer(value);
    });
    return () => {
      isLatest = false;
    };
  }, [ask]);
  return answer;
}
