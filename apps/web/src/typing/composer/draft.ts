import { looksSecret } from "@foreword/text";

/** Session storage: each tab has its own draft, which ends when the tab closes. */
const KEY = "foreword.draft";
const SAVE_PAUSE_MS = 400;

export const MASK = "••••••••";

const FILE_NAME = /\.[a-z]{2,4}\W*$/;

/** A masked word is lost at a reload, so short codes and file names get the benefit of the doubt. */
export function maskPasswords(text: string): string {
  const mask = (chunk: string): string => (looksSecret(chunk) && !FILE_NAME.test(chunk) ? MASK : chunk);
  return text.replace(/(?<!\S)\S{8,128}(?!\S)/g, mask);
}

export function savedDraft(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

function save(text: string): boolean {
  try {
    // First, so that a failed save cannot leave an older draft to come back as if it were this one.
    sessionStorage.removeItem(KEY);
    if (text) sessionStorage.setItem(KEY, maskPasswords(text));
    return true;
  } catch {
    return text === "";
  }
}

/** Saves the text when typing pauses and when the page is left, and reports whether each save worked. */
export function keepDraft(
  area: HTMLTextAreaElement,
  report: (saved: boolean) => void,
  signal: AbortSignal,
): void {
  let timer: number | undefined;
  const saveNow = (): void => report(save(area.value));
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(saveNow, SAVE_PAUSE_MS);
  };
  area.addEventListener("input", saveSoon, { signal });
  document.addEventListener("visibilitychange", saveNow, { signal });
  window.addEventListener("pagehide", saveNow, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}
