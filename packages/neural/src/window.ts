import { BOUNDARY_ID } from "@foreword/model-format";

/** Of a long line, at least this many tokens are read. */
const SHORTEST = 48;
/** The window's start moves this far at once, so that between moves a word costs one step. */
const STRIDE = 64;

/** The ids that the network reads from a blank state: as in training, nothing before the last line. */
export function windowOf(context: readonly number[]): number[] {
  if (context.length === 0) return [BOUNDARY_ID];
  let line = context.length - 1;
  while (line > 0 && (context[line] !== BOUNDARY_ID || context[line - 1] !== BOUNDARY_ID)) line--;
  const strides = Math.max(0, Math.floor((context.length - line - SHORTEST) / STRIDE));
  return context.slice(line + strides * STRIDE);
}
