import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileWith } from "@foreword/testing";
import { expect, test } from "vitest";
import { writeOutput } from "./output.ts";

test("content that fails part-way leaves the old file, and nothing else", async () => {
  const path = fileWith("old", "out.txt");
  async function* failing() {
    yield "new";
    throw new Error("no more");
  }
  await expect(writeOutput(path, failing())).rejects.toThrow("no more");
  expect(readFileSync(path, "utf8")).toBe("old");
  expect(readdirSync(dirname(path))).toEqual(["out.txt"]);
});

test.skipIf(process.platform === "win32")(
  "a link stays a link, and a private file stays private",
  async () => {
    const path = fileWith("old");
    const link = join(dirname(path), "link");
    chmodSync(path, 0o600);
    symlinkSync(path, link);
    await writeOutput(link, "new");
    expect(readFileSync(path, "utf8")).toBe("new");
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  },
);
