import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { folderWith, speeches } from "@foreword/testing";
import { describe, expect, test, vi } from "vitest";
import { FOREWORD } from "./foreword.ts";

/** A folder with an old model, which is also where temporary files would go. */
function setUp(corpus = speeches(1990, 1995)) {
  const cwd = folderWith({ "a.txt": corpus, "m.fwd": "the old model" });
  const expectUntouched = () => {
    expect(readdirSync(cwd).sort()).toEqual(["a.txt", "m.fwd"]);
    expect(readFileSync(join(cwd, "m.fwd"), "utf8")).toBe("the old model");
  };
  return { options: { cwd, env: { ...process.env, TMPDIR: cwd } }, expectUntouched };
}

describe.skipIf(process.platform === "win32")(
  "the old model stays whole, and no temporary file is left",
  () => {
    // A limit on file size fails a write part-way, as a full disk does, and needs no privileges.
    test.each([
      ["a temporary file", speeches(1990, 1991), /Cannot write a temporary file in .*: file too large/],
      ["the model", "owls hunt mice\n", /Cannot write m\.fwd: file too large/],
    ])("when there is no room for %s", (_, corpus, message) => {
      const { options, expectUntouched } = setUp(corpus);
      const train = [process.execPath, FOREWORD, "train", "a.txt", "-o", "m.fwd", "--quiet"];
      const { status, stderr } = spawnSync("bash", ["-c", 'ulimit -f 1; exec "$@"', "-", ...train], options);
      expect(String(stderr)).toMatch(message);
      expect(status).toBe(1);
      expectUntouched();
    });

    test("after Ctrl-C during training", async () => {
      const { options, expectUntouched } = setUp();
      const child = spawn(process.execPath, [FOREWORD, "train", "-", "-o", "m.fwd"], options);
      // More than a pipe holds, so the write ends only once training is under way.
      await new Promise((written) => child.stdin.write("owls hunt mice\n".repeat(600_000), written));
      child.kill("SIGINT");
      expect(await once(child, "close")).toEqual([null, "SIGINT"]);
      expectUntouched();
    });

    test("after Ctrl-C while the output is being written", async () => {
      const { options, expectUntouched } = setUp();
      const child = spawn(process.execPath, [FOREWORD, "tokenize", "-", "-o", "m.fwd"], options);
      await once(child.stderr, "data");
      await vi.waitFor(() => expect(readdirSync(options.cwd).join()).toContain(".tmp"), { timeout: 60_000 });
      child.kill("SIGINT");
      expect(await once(child, "close")).toEqual([null, "SIGINT"]);
      expectUntouched();
    });
  },
);

test("a reader that stops early ends the command quietly", async () => {
  const child = spawn(process.execPath, [FOREWORD, "tokenize", "a.txt", "--quiet"], setUp().options);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
});
