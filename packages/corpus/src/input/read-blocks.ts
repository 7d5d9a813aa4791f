import { isUtf8 } from "node:buffer";
import { CorpusError } from "../errors.ts";
import { cutIntoBlocks } from "./blocks.ts";
import { encodingName, openText } from "./decode.ts";
import type { InputOptions } from "./find-sources.ts";
import { dropColours, joinLines, type Lines, splitLines } from "./lines.ts";
import { LineSelector, type SelectionOptions, type SelectionSummary } from "./select.ts";
import type { Source } from "./source.ts";

export interface Block {
  /** An index into the sources. */
  source: number;
  /** Whole lines of valid UTF-8, about 4 MB at most unless one line is longer. Its buffer may be transferred. */
  bytes: Uint8Array<ArrayBuffer>;
}

export interface SourceSummary extends SelectionSummary {
  name: string;
  /** As saved, after any decompression. */
  bytes: number;
  /** As saved, blank ones included. */
  lines: number;
  controlBytes: number;
}

/**
 * Streams the selected lines of every source. It adds to `summaries` as it reads, and tells `onBytes` how much of
 * the sources' total `bytes` is done.
 */
export async function* readBlocks(
  sources: Source[],
  options: InputOptions & SelectionOptions,
  summaries: SourceSummary[],
  onBytes?: (storedBytesRead: number) => void,
): AsyncIterable<Block> {
  const selector = new LineSelector(options);
  let bytesRead = 0;
  for (const [index, source] of sources.entries()) {
    const summary = emptySummary(source);
    summaries.push(summary);
    const lines = validLines(source, options, summary, (bytes) => {
      bytesRead += bytes;
      onBytes?.(bytesRead);
    });
    for await (const bytes of selector.select(options.joinLines ? paragraphs(lines) : lines, summary)) {
      yield { source: index, bytes };
    }
  }
}

/** One source's lines exactly as saved, blank ones too, without their line ends, in batches. */
export async function* readLines(
  source: Source,
  options: Pick<InputOptions, "encoding"> = {},
  onBytes?: (storedBytesRead: number) => void,
): AsyncIterable<string[]> {
  let bytesRead = 0;
  const blocks = validLines(source, options, emptySummary(source), (bytes) => {
    bytesRead += bytes;
    onBytes?.(bytesRead);
  });
  for await (const { bytes, starts } of blocks) yield bytes.toString().split(/\r\n?|\n/, starts.length);
}

function emptySummary({ name }: Source): SourceSummary {
  return {
    name,
    bytes: 0,
    lines: 0,
    controlBytes: 0,
    selectedLines: 0,
    duplicateLines: 0,
    heldOut: [],
  };
}

async function* validLines(
  { label, read }: Source,
  options: InputOptions,
  summary: SourceSummary,
  onRead: (bytes: number) => void,
): AsyncIterable<Lines> {
  const text = await openText(measure(read(onRead), summary), encodingName(options.encoding));
  try {
    if (text.refusal) throw new CorpusError(`${label} is ${text.refusal}.`);
    for await (const block of cutIntoBlocks(text.utf8)) {
      const bytes = dropColours(block);
      const lines = splitLines(bytes);
      if (!isUtf8(bytes)) {
        const bad = lines.starts.findIndex((start, line) => !isUtf8(bytes.subarray(start, lines.ends[line])));
        throw new CorpusError(
          `${label}, line ${summary.lines + bad + 1}: not valid ${text.encoding.toUpperCase()}. Name the file's encoding with --encoding, such as windows-1252.`,
        );
      }
      summary.lines += lines.lineEnds;
      summary.controlBytes += lines.controlBytes;
      yield lines;
    }
  } finally {
    await text.close();
  }
}

async function* measure(chunks: AsyncIterable<Buffer>, summary: SourceSummary): AsyncIterable<Buffer> {
  for await (const chunk of chunks) {
    summary.bytes += chunk.length;
    yield chunk;
  }
}

async function* paragraphs(lines: AsyncIterable<Lines>): AsyncIterable<Lines> {
  for await (const bytes of cutIntoBlocks(joinLines(lines))) yield splitLines(bytes);
}
