import { findSources, readBlocks } from "../src/input/index.ts";

/** The selected lines of the inputs, trimmed, with what was found on the way. */
export async function selectedLines(inputs, options = {}) {
  const { sources, skipped } = await findSources([inputs].flat(), options);
  const summaries = [];
  const lines = [];
  for await (const { bytes } of readBlocks(sources, options, summaries)) {
    for (const line of Buffer.from(bytes)
      .toString()
      .split(/[\r\n]/))
      if (line.trim()) lines.push(line.trim());
  }
  return { lines, summaries, skipped, names: sources.map(({ name }) => name) };
}
