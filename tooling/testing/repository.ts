import { cpSync } from "node:fs";
import { basename, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));

const BUILT = /^(node_modules|dist|generated|out|test-results|\.(git|next|out-test|turbo))$|\.generated\./;
const USERS_OWN = ["bundle", "data", "foreword.config.json"];

/** Copies the source as it stands, uncommitted changes included, to where a test can build it undisturbed. */
export function copyRepository(target: string): void {
  cpSync(REPOSITORY, target, {
    recursive: true,
    filter: (path) => !BUILT.test(basename(path)) && !USERS_OWN.includes(relative(REPOSITORY, path)),
  });
}
