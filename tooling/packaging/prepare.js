// npm runs this in its own clone when it installs the repository from a git URL. It cannot read pnpm's workspace,
// so pnpm builds the command and copies it, with all that it needs, into bundle/: the only folder that npm keeps.
import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";

const calledByPnpm = /pnpm[^\\/]*$/.test(process.env.npm_execpath ?? "");

if (process.env.npm_config_global === "true" && process.env.npm_config_install_links !== "true") {
  console.error(
    "Add --install-links: without it, npm links a global install to a clone that it then deletes.",
  );
  process.exit(1);
}

// npm runs the script twice: once to install the clone, and again to pack it.
if (!calledByPnpm && !existsSync("bundle")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // The settings of `npm install --global` would otherwise reach these steps, which are local.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|omit)$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), CI: "true", NODE_ENV: "development" };
  for (const step of [
    "install --frozen-lockfile --filter foreword --filter @foreword/cli...",
    "turbo build --filter @foreword/cli",
    "deploy --filter @foreword/cli --prod --config.inject-workspace-packages=true --config.node-linker=hoisted deployed",
  ]) {
    execSync(`npx --yes ${packageManager} ${step}`, { env, stdio: "inherit" });
  }
  // pnpm makes hard links, on which npm's packing hangs.
  cpSync("deployed", "bundle", { recursive: true });
  rmSync("deployed", { recursive: true });
}
