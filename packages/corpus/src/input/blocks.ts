export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;
export const SPACE = 32;

export const BLOCK_BYTES = 4 << 20;
const MAX_LINE_BYTES = 32 << 20;

/**
 * Regroups chunks of UTF-8 into blocks of whole lines, each alone in its ArrayBuffer.
 *
 * Every block ends with a line end, unless it is a piece of a line longer than `maxLineBytes`. Such a line is cut
 * at the last space within that many bytes of its start, so the pieces do not depend on how the bytes arrived.
 */
export async function* cutIntoBlocks(
  chunks: AsyncIterable<Buffer>,
  blockBytes = BLOCK_BYTES,
  maxLineBytes = MAX_LINE_BYTES,
): AsyncIterable<Buffer<ArrayBuffer>> {
  let pending: Buffer[] = [];
  let size = 0;
  let enough = blockBytes;
  for await (const chunk of withFinalLineEnd(chunks)) {
    pending.push(chunk);
    size += chunk.length;
    while (size > enough) {
      const bytes = gather(pending, size);
      const end = blockEnd(bytes, maxLineBytes);
      // The rest is copied, because the block's buffer may be transferred to another thread.
      pending = [end > 0 ? Buffer.from(bytes.subarray(end)) : bytes];
      size -= end;
      enough = end > 0 ? blockBytes : maxLineBytes + 1;
      if (end > 0) yield bytes.subarray(0, end);
    }
  }
  if (size > 0) yield gather(pending, size);
}

async function* withFinalLineEnd(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let lastByte = LINE_FEED;
  for await (const chunk of chunks) {
    lastByte = chunk.at(-1) ?? lastByte;
    yield chunk;
  }
  if (lastByte !== LINE_FEED) yield Buffer.of(LINE_FEED);
}

function gather(chunks: Buffer[], size: number): Buffer<ArrayBuffer> {
  const bytes = Buffer.allocUnsafeSlow(size);
  let offset = 0;
  for (const chunk of chunks) offset += chunk.copy(bytes, offset);
  return bytes;
}

/** Where a block that starts a line may end, or 0 if more bytes are needed to tell. */
function blockEnd(bytes: Buffer, maxLineBytes: number): number {
  // The last byte stays out of the window, so that a CR inside it is never parted from its LF.
  const window = bytes.subarray(0, Math.min(bytes.length - 1, maxLineBytes + 1));
  const lineEnd = Math.max(window.lastIndexOf(LINE_FEED), window.lastIndexOf(CARRIAGE_RETURN));
  if (lineEnd >= 0) {
    return bytes[lineEnd] === CARRIAGE_RETURN && bytes[lineEnd + 1] === LINE_FEED ? lineEnd + 2 : lineEnd + 1;
  }
  if (window.length <= maxLineBytes) return 0;
  const space = window.lastIndexOf(SPACE);
  if (space > 0) return space;
  let end = maxLineBytes;
  while (end > maxLineBytes - 3 && isContinuationByte(bytes[end])) end--;
  return end;
}

function isContinuationByte(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}
