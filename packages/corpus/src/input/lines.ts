import { CARRIAGE_RETURN, LINE_FEED, SPACE } from "./blocks.ts";
import { isControl } from "./decode.ts";

const ESCAPE = 0x1b;
const COLOUR_CODE = new RegExp(`${String.fromCharCode(ESCAPE)}\\[[\\d;:]*[mK]`, "g");

/** A block and its lines. Each is trimmed of blanks and control bytes, so a blank line has no length. */
export interface Lines {
  bytes: Buffer<ArrayBuffer>;
  starts: number[];
  ends: number[];
  /** One less than the number of lines when the last is a piece of a huge line. */
  lineEnds: number;
  controlBytes: number;
}

/** Takes a terminal's colour codes out of a block, in place. Each would run into the word that it colours. */
export function dropColours(bytes: Buffer<ArrayBuffer>): Buffer<ArrayBuffer> {
  if (!bytes.includes(ESCAPE)) return bytes;
  return bytes.subarray(0, bytes.write(bytes.toString("latin1").replace(COLOUR_CODE, ""), "latin1"));
}

/** Finds the lines of a block that starts its ArrayBuffer. LF, CRLF and CR each end a line. */
export function splitLines(bytes: Buffer<ArrayBuffer>): Lines {
  const lines: Lines = { bytes, starts: [], ends: [], lineEnds: 0, controlBytes: 0 };
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let lineStart = 0;
  for (let word = 0; word <= words.length; word++) {
    word = nextWordWithControl(words, word);
    const stop = Math.min(word * 4 + 4, bytes.length);
    for (let at = word * 4; at < stop; at++) {
      const byte = bytes[at];
      if (byte === LINE_FEED || (byte === CARRIAGE_RETURN && bytes[at + 1] !== LINE_FEED)) {
        addLine(lines, lineStart, at);
        lines.lineEnds++;
        lineStart = at + 1;
      } else if (isControl(byte)) lines.controlBytes++;
    }
  }
  if (lineStart < bytes.length) addLine(lines, lineStart, bytes.length);
  return lines;
}

/** Tests four bytes at once: taking 0x20 from each sets a clear top bit only if one of them is below 0x20. */
function nextWordWithControl(words: Int32Array, from: number): number {
  let index = from;
  while (index < words.length && (((words[index] - 0x20202020) | 0) & ~words[index] & 0x80808080) === 0)
    index++;
  return index;
}

function addLine({ bytes, starts, ends }: Lines, from: number, to: number): void {
  let start = from;
  let end = to;
  while (start < end && bytes[start] <= SPACE) start++;
  while (start < end && bytes[end - 1] <= SPACE) end--;
  starts.push(start);
  ends.push(end);
}

/** Undoes hard wrapping: each run of lines between blank lines becomes one line. */
export async function* joinLines(blocks: AsyncIterable<Lines>): AsyncIterable<Buffer> {
  let separator: number | undefined;
  for await (const { bytes, starts, ends } of blocks) {
    const joined = Buffer.allocUnsafe(bytes.length + 1);
    let size = 0;
    for (let line = 0; line < starts.length; line++) {
      if (starts[line] === ends[line]) separator &&= LINE_FEED;
      else {
        if (separator) joined[size++] = separator;
        size += bytes.copy(joined, size, starts[line], ends[line]);
        separator = SPACE;
      }
    }
    yield joined.subarray(0, size);
  }
}
