export { findChromium } from "./find.ts";
export { ensureChromium } from "./install.ts";
