import { exec } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

/** Runs a shell command and gives what it prints. A failure's message holds both of its outputs. */
export async function shell(command: string, cwd: string): Promise<string> {
  try {
    return (await promisify(exec)(command, { cwd, maxBuffer: 1e8 })).stdout;
  } catch (cause) {
    const { message, stdout } = cause as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause });
  }
}

/** Makes a new project in `folder`, and installs into it as a user would. */
export async function npmInstall(folder: string, packages: string[]): Promise<void> {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  const quoted = packages.map((name) => `"${name}"`).join(" ");
  await shell(`npm install --prefer-offline --no-audit --no-fund ${quoted}`, folder);
}
