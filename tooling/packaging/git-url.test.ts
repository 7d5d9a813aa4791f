import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { folderWith } from "@foreword/testing";
import { copyRepository } from "@foreword/testing/repository";
import { expect, test } from "vitest";
import { npmInstall, shell } from "./consumer.ts";

test("npm install of the repository's URL gives a command that predicts and trains", async () => {
  const folder = folderWith();
  const [repository, project] = [join(folder, "repository"), join(folder, "project")];
  copyRepository(repository);
  const identity = "-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false";
  await shell(`git init -q && git add -A && git ${identity} commit -q -m Source`, repository);

  await npmInstall(project, [`git+${pathToFileURL(repository)}`]);
  expect(await shell('npx --no foreword predict "as soon as"', project)).toContain("possible");
  writeFileSync(join(project, "owls.txt"), "Owls hunt the mice.");
  await shell("npx --no foreword train owls.txt -o owls.fwd --remove-stop-words", project);
  expect(await shell('npx --no foreword predict "Owls hunt" -m owls.fwd -k 1', project)).toContain("mice");
});
