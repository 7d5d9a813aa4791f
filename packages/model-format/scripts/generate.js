// Compiles the .proto files in full, and again to a decoder alone, so that a page which only reads models loads no
// more of protobufjs than its Reader.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import pbjs from "protobufjs-cli/pbjs.js";

const UNUSED = ["create", "verify", "convert", "delimited", "typeurl", "service"].map(
  (part) => `--no-${part}`,
);
const compile = (...flags) =>
  promisify(pbjs.main)([
    "-t",
    "static-module",
    "-w",
    "esm",
    ...UNUSED,
    ...flags,
    "proto/model.proto",
    "proto/network.proto",
  ]);

await compile("--dts", "-o", "proto/model.generated.js");

await build({
  stdin: { contents: await compile("--no-encode", "--no-comments"), resolveDir: "proto" },
  // No message has a 64-bit integer, so the `long` package, a tenth of the predictor's size, is left out too.
  alias: {
    "protobufjs/minimal.js": resolve("scripts/reader-runtime.js"),
    long: resolve("scripts/no-long.cjs"),
  },
  // Next.js takes `typeof window` in a workspace's code to be "object", even in a worker.
  define: { window: "globalThis" },
  bundle: true,
  format: "esm",
  banner: { js: "/*! Includes parts of protobuf.js, (c) Daniel Wirtz, under the BSD 3-Clause licence. */" },
  outfile: "proto/decoder.generated.js",
});
writeFileSync("proto/decoder.generated.d.ts", 'export * from "./model.generated.js";\n');
