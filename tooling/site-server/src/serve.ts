import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import compression from "compression";
import express from "express";
import { normalizeBasePath } from "./base-path.ts";
import { contentSecurityPolicy } from "./policy.ts";

export interface RunningSite {
  /** The address of the front page, with a final slash. */
  url: string;
  close(): Promise<void>;
}

interface ServeOptions {
  /** Any free port unless given. */
  port?: number;
  host?: string;
  basePath?: string;
}

const NAMED_BY_HASH = /[\\/]_next[\\/]static[\\/]|\.fwd$/;

function setHeaders(response: ServerResponse, path: string): void {
  if (NAMED_BY_HASH.test(path)) response.setHeader("Cache-Control", "public, max-age=31536000, immutable");
  // A worker takes its policy from its script's headers, not from the page.
  if (path.endsWith(".js")) response.setHeader("Content-Security-Policy", contentSecurityPolicy());
}

export async function serveSite(folder: string, options: ServeOptions = {}): Promise<RunningSite> {
  const { port = 0, host = "127.0.0.1" } = options;
  const basePath = normalizeBasePath(options.basePath);
  const app = express()
    .use(compression())
    .use(basePath || "/", express.static(folder, { setHeaders }))
    .use((_request, response) => response.status(404).sendFile("404.html", { root: folder }));
  const server = createServer(app).listen(port, host);
  await once(server, "listening");
  const name = host.includes(":") ? `[${host}]` : host;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}${basePath}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
