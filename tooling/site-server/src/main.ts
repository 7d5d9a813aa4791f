import { existsSync } from "node:fs";
import { join } from "node:path";
import { serveSite } from "./serve.ts";

const folder = process.argv[2];
const port = Number(process.env.PORT || 3000);

try {
  if (!existsSync(join(folder, "index.html")))
    throw new Error(`No site in ${folder}. Run "pnpm build" first.`);
  const { url } = await serveSite(folder, { port, host: process.env.HOST, basePath: process.env.BASE_PATH });
  console.log(`Foreword is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(code === "EADDRINUSE" ? `Port ${port} is in use. Set PORT to a free one.` : message);
  process.exitCode = 1;
}
