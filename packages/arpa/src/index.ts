export { ArpaError } from "./errors.ts";
export { exportArpa } from "./export.ts";
export { IMPORT_BITS, type Imported, importArpa } from "./import.ts";
