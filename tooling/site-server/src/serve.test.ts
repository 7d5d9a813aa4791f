import { folderWith } from "@foreword/testing";
import { expect, onTestFinished, test } from "vitest";
import { serveSite } from "./serve.ts";

async function serve(basePath) {
  const folder = folderWith({
    "index.html": "front",
    "404.html": "lost",
    "explore/index.html": "explore",
    "worker.js": "",
    "models/model.0123.fwd": "bytes",
  });
  const site = await serveSite(folder, { basePath });
  onTestFinished(site.close);
  return (path) => fetch(new URL(path, site.url));
}

test.each(["", "/docs/foreword"])(
  "serves pages under %j, with or without the final slash",
  async (basePath) => {
    const get = await serve(basePath);
    expect(await (await get("./")).text()).toBe("front");
    expect(await (await get("explore")).text()).toBe("explore");
  },
);

test("answers an address outside the site with the error page", async () => {
  const response = await (await serve("/foreword"))("/explore/");
  expect([response.status, await response.text()]).toEqual([404, "lost"]);
});

test("lets the model be cached for ever, but not a page", async () => {
  const get = await serve("");
  expect((await get("models/model.0123.fwd")).headers.get("cache-control")).toContain("immutable");
  expect((await get("./")).headers.get("cache-control")).toContain("max-age=0");
});

test("gives workers a policy", async () => {
  const response = await (await serve(""))("worker.js");
  expect(response.headers.get("content-security-policy")).toContain("script-src 'self' 'wasm-unsafe-eval';");
});
