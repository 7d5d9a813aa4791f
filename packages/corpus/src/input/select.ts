import { BLOCK_BYTES, cutIntoBlocks, LINE_FEED } from "./blocks.ts";
import { hashLine, mix, SeenLines } from "./line-hash.ts";
import type { Lines } from "./lines.ts";

/** Which lines to use. Blank lines, and blanks around a line, play no part. */
export interface SelectionOptions {
  /** The fraction of lines to set aside, by an unseeded hash: copies stay together, and 1% lies within 2%. */
  holdout?: number;
  /** Keep only the first copy of a line, across all sources. */
  dedupe?: boolean;
  /** The fraction of the remaining lines to keep. */
  sample?: number;
  /** How many of the remaining lines to keep from each source. */
  sampleLines?: number;
  seed?: number;
}

export interface SelectionSummary {
  /** The lines used, not counting blank ones. */
  selectedLines: number;
  /** The lines that `dedupe` dropped. */
  duplicateLines: number;
  heldOut: string[];
}

const HASH_RANGE = 2 ** 32;
const DEFAULT_SEED = 1;

/** Selects lines from each source in turn: holdout first, so that the other options never change the split. */
export class LineSelector {
  readonly #options: SelectionOptions;
  readonly #seen: SeenLines | undefined;
  readonly #seed: number;

  constructor(options: SelectionOptions) {
    this.#options = options;
    this.#seen = options.dedupe ? new SeenLines() : undefined;
    this.#seed = mix(options.seed ?? DEFAULT_SEED);
  }

  /** One source's selected lines, as blocks. */
  async *select(blocks: AsyncIterable<Lines>, summary: SelectionSummary): AsyncIterable<Buffer<ArrayBuffer>> {
    const { holdout = 0, sample = 1, sampleLines } = this.#options;
    const reservoir = sampleLines === undefined ? undefined : new Reservoir(sampleLines, ~this.#seed);
    let candidates = 0;
    for await (const lines of blocks) {
      const { bytes } = lines;
      const view = new DataView(bytes.buffer);
      const kept = keepLines(lines, (start, end) => {
        if (holdout > 0 && hashLine(view, start, end) < holdout * HASH_RANGE) {
          summary.heldOut.push(bytes.toString("utf8", start, end));
          return false;
        }
        if (this.#seen && !this.#seen.add(view, start, end)) {
          summary.duplicateLines++;
          return false;
        }
        if (sample < 1 && random(this.#seed, candidates++) >= sample) return false;
        if (reservoir) reservoir.offer(bytes, start, end);
        else summary.selectedLines++;
        return !reservoir;
      });
      if (kept.length > 0) yield kept;
    }
    if (reservoir) yield* cutIntoBlocks(reservoir.drain(summary));
  }
}

/** The `index`th number in [0, 1) of a seeded sequence. */
function random(seed: number, index: number): number {
  return mix(mix(index) ^ seed) / HASH_RANGE;
}

/** Closes up a block over its unwanted lines, moving each run of wanted ones in a single copy. */
function keepLines(
  { bytes, starts, ends }: Lines,
  wanted: (start: number, end: number) => boolean,
): Buffer<ArrayBuffer> {
  let size = 0;
  let runStart = 0;
  let runEnd = 0;
  let inRun = true;
  for (let line = 0; line < starts.length; line++) {
    if (starts[line] === ends[line]) continue;
    if (wanted(starts[line], ends[line])) {
      if (!inRun) runStart = starts[line];
      runEnd = ends[line];
      inRun = true;
    } else if (inRun) {
      bytes.copyWithin(size, runStart, runEnd);
      size += runEnd - runStart;
      if (size > 0) bytes[size++] = LINE_FEED;
      inRun = false;
    }
  }
  if (!inRun) return bytes.subarray(0, size);
  if (runStart > size) bytes.copyWithin(size, runStart);
  return bytes.subarray(0, size + bytes.length - runStart);
}

/** A uniform sample of a fixed number of lines, taken in one pass (Vitter's Algorithm R). */
class Reservoir {
  /** Latin-1 strings hold any bytes compactly, and do not pin their block in memory. */
  readonly #lines: { position: number; latin1: string }[] = [];
  readonly #capacity: number;
  readonly #seed: number;
  #offered = 0;

  constructor(capacity: number, seed: number) {
    this.#capacity = capacity;
    this.#seed = seed;
  }

  offer(bytes: Buffer, start: number, end: number): void {
    const position = this.#offered++;
    const slot =
      position < this.#capacity ? position : Math.floor(random(this.#seed, position) * this.#offered);
    if (slot < this.#capacity) this.#lines[slot] = { position, latin1: bytes.toString("latin1", start, end) };
  }

  /** The sample, in its original order. */
  async *drain(summary: SelectionSummary): AsyncIterable<Buffer> {
    let batch = "";
    for (const { latin1 } of this.#lines.sort((a, b) => a.position - b.position)) {
      summary.selectedLines++;
      batch += `${latin1}\n`;
      if (batch.length < BLOCK_BYTES) continue;
      yield Buffer.from(batch, "latin1");
      batch = "";
    }
    yield Buffer.from(batch, "latin1");
  }
}
