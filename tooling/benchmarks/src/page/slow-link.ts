import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { setTimeout } from "node:timers/promises";

/** A timer can fire this late without the link losing that time. */
const SLACK_MS = 2;

/**
 * Relays a local site through one shared link of limited speed. The browser's own throttling can miss the
 * requests of workers.
 */
export async function slowLink(url: string, bitsPerSecond: number): Promise<{ url: string; close(): void }> {
  const site = new URL(url);
  let freeAt = 0;
  async function* paced(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const chunk of chunks) {
      freeAt = Math.max(freeAt, performance.now() - SLACK_MS) + (8000 * chunk.length) / bitsPerSecond;
      if (freeAt > performance.now()) await setTimeout(freeAt - performance.now());
      yield chunk;
    }
  }
  const relay = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port: Number(site.port), host: site.hostname, noDelay: true });
    // Either end may drop an idle connection, which is no fault.
    pipeline(browser, server, () => browser.destroy());
    pipeline(server, paced, browser, () => server.destroy());
  }).listen(0, site.hostname);
  await once(relay, "listening");
  const relayed = Object.assign(new URL(url), { port: (relay.address() as AddressInfo).port });
  return { url: relayed.href, close: () => relay.close() };
}
