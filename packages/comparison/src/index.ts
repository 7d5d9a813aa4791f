export { COMPARE_DEFAULTS, ComparisonError, compare } from "./compare.ts";
export { type Comparison, type ComparisonRow, GROUPS, type Group } from "./results.ts";
