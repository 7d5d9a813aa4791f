import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { folderWith } from "@foreword/testing";
import { expect, test } from "vitest";
import { json, output, refusal } from "../../test/foreword.ts";

test("a model goes out as plain or gzipped ARPA and comes back", async () => {
  const cwd = folderWith({ "text.txt": "owls hunt in Oslo\n" });
  await output(["train", "text.txt", "-o", "owls.fwd"], { cwd });
  await output(["arpa", "export", "owls.fwd", "--cased", "-o", "owls.arpa.gz"], { cwd });
  const plain = await output(["arpa", "export", "owls.fwd", "--cased"], { cwd });
  expect(gunzipSync(readFileSync(join(cwd, "owls.arpa.gz"))).toString()).toBe(plain);

  await output(["arpa", "import", "owls.arpa.gz", "-o", "zipped.fwd"], { cwd });
  await output(["arpa", "import", "-", "-o", "piped.fwd"], { cwd, input: plain });
  for (const model of ["zipped.fwd", "piped.fwd"]) {
    expect((await json(["predict", "owls hunt in", "-m", model], { cwd }))[0].word).toBe("Oslo");
  }
});

test("a bad line is named by number, and the old model is left whole", async () => {
  const cwd = folderWith({
    "bad.arpa": "\\data\\\nngram 1=1\n\n\\1-grams:\nowls\n\\end\\\n",
    "old.fwd": "old",
  });
  expect(await refusal(["arpa", "import", "bad.arpa", "-o", "old.fwd"], { cwd })).toContain(
    "bad.arpa, line 5:",
  );
  expect(await refusal(["arpa", "export", "old.fwd", "-o", "new.arpa"], { cwd })).toContain("old.fwd");
  expect(await refusal(["arpa", "import", "bad.arpa", "-o", "bad.arpa"], { cwd })).toContain("is an input");
  expect(readFileSync(join(cwd, "old.fwd"), "utf8")).toBe("old");
  expect(readdirSync(cwd)).toEqual(["bad.arpa", "old.fwd"]);
});
