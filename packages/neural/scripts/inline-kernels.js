// Turns the compiled kernels into a module, so that they need no request and no bundler settings.
import { readFileSync, writeFileSync } from "node:fs";

const base64 = readFileSync("generated/kernels.wasm", "base64");
writeFileSync("generated/kernels.js", `export const KERNELS_BASE64 = "${base64}";\n`);
writeFileSync("generated/kernels.d.ts", "export declare const KERNELS_BASE64: string;\n");
