export { type FoundSources, findSources, type InputOptions } from "./find-sources.ts";
export type { Skipped } from "./folders.ts";
export { type Block, readBlocks, readLines, type SourceSummary } from "./read-blocks.ts";
export type { SelectionOptions } from "./select.ts";
export type { Source } from "./source.ts";
