export interface TestFile {
  name: string;
  lines: string[];
}

/** At most `maxLines` lines in all, evenly spaced, with each file keeping its share. */
export function thinOut(files: TestFile[], maxLines: number): TestFile[] {
  const total = files.reduce((sum, { lines }) => sum + lines.length, 0);
  if (total <= maxLines) return files;
  let seen = 0;
  const isKept = (): boolean => (seen++ * maxLines) % total < maxLines;
  return files.map(({ name, lines }) => ({ name, lines: lines.filter(isKept) }));
}

/** As `thinOut`, for files that arrive in batches of lines. It never holds more than twice `maxLines` of them. */
export async function collectLines(
  streams: { name: string; batches: AsyncIterable<string[]> }[],
  maxLines: number,
): Promise<TestFile[]> {
  const files = streams.map(({ name }): TestFile => ({ name, lines: [] }));
  let kept: [TestFile, string][] = [];
  let stride = 1;
  let seen = 0;
  for (const [index, { batches }] of streams.entries()) {
    for await (const batch of batches) {
      for (const line of batch) {
        // A copy, because a line cut from a batch would keep all of the batch's text alive.
        if (seen++ % stride === 0) kept.push([files[index], structuredClone(line)]);
        if (kept.length < 2 * maxLines) continue;
        kept = kept.filter((_, position) => position % 2 === 0);
        stride *= 2;
      }
    }
  }
  for (const [file, line] of kept) file.lines.push(line);
  return thinOut(files, maxLines);
}
