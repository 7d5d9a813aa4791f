import { useEffect, useState } from "react";
import { DEFAULT_PREFERENCES, type Preferences, parsePreferences } from "./preferences.ts";

const KEY = "foreword.preferences";

export interface PreferenceState {
  preferences: Preferences;
  change(changes: Partial<Preferences>): void;
  problem: string | undefined;
}

/** Preferences kept in local storage, and in step between tabs. Nothing is written until one is changed. */
export function usePreferences(): PreferenceState {
  const [preferences, setPreferences] = useState(DEFAULT_PREFERENCES);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const read = (): void => setPreferences(parsePreferences(localStorage.getItem(KEY)));
    try {
      read();
    } catch {
      // A browser that refuses storage holds nothing to read. The refusal is reported when it costs something.
    }
    window.addEventListener("storage", read);
    return () => window.removeEventListener("storage", read);
  }, []);

  function change(changes: Partial<Preferences>): void {
    const changed = { ...preferences, ...changes };
    setPreferences(changed);
    try {
      localStorage.setItem(KEY, JSON.stringify(changed));
      setProblem(undefined);
    } catch {
      setProblem("This browser's storage is full or refused, so your settings last only until you leave.");
    }
  }

  return { preferences, change, problem };
}
