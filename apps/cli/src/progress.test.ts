import { expect, onTestFinished, test, vi } from "vitest";
import { Reporter } from "./progress.ts";

/** What a reporter writes for two stages and a note. */
function shown(isTTY) {
  let text = "";
  vi.stubEnv("TERM", "xterm");
  vi.spyOn(process, "stderr", "get").mockReturnValue({
    isTTY,
    columns: 60,
    write: (piece) => (text += piece),
  });
  onTestFinished(() => void vi.restoreAllMocks().unstubAllEnvs());
  const { onProgress, note } = new Reporter({});
  onProgress({ stage: "Reading", done: 1, total: 4 });
  onProgress({ stage: "Counting", done: 0 });
  note("Skipped \x1b[2Jodd.txt");
  return text;
}

test("a terminal gets a bar that is redrawn in place, and cleared before a note", () => {
  expect(shown(true).split("\r\x1b[K")).toEqual([
    "",
    `Reading ${"█".repeat(6)}${"░".repeat(18)} 25%`,
    "Counting …",
    "Skipped  [2Jodd.txt\n",
  ]);
});

test("a log gets plain lines, with no control characters from a file's name", () => {
  expect(shown(false)).toBe("Reading\nCounting\nSkipped  [2Jodd.txt\n");
});
