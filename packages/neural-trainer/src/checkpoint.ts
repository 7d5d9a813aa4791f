import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { crc32 } from "node:zlib";
import writeFileAtomic from "write-file-atomic";
import { NeuralTrainingError } from "./errors.ts";
import type { Shape } from "./parameters.ts";

/** What a network was trained on. It names no ids, so it outlives changes to the n-gram options. */
export interface CorpusKey {
  shortlist: string[];
  /** The tokens other than boundaries, each counted by its source's weight. */
  tokens: number;
}

export interface Checkpoint {
  key: CorpusKey;
  shape: Shape;
  finished: boolean;
  seconds: number;
  tokens: number;
  steps: number;
  passages: number;
  heldOutLoss: number;
  /** The weights and then, until training is finished, the optimiser's two moments. */
  values: Float32Array[];
}

// The file is MAGIC, a CRC-32 of all that follows, a line of JSON, and the values.
const MAGIC = Buffer.from("Foreword checkpoint 1\n");
const BODY = MAGIC.length + 4;

export async function writeCheckpoint(path: string, { values, ...header }: Checkpoint): Promise<void> {
  const file = Buffer.concat([
    MAGIC,
    Buffer.alloc(4),
    Buffer.from(`${JSON.stringify(header)}\n`),
    ...values.map((array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength)),
  ]);
  file.writeUInt32LE(crc32(file.subarray(BODY)), MAGIC.length);
  try {
    mkdirSync(dirname(path), { recursive: true });
    await writeFileAtomic(path, file);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new NeuralTrainingError(
      `Cannot write the checkpoint ${path} (${code}). Choose a folder that can be written to and has room.`,
      { cause },
    );
  }
}

/** Undefined if there is no such file. Any other file that is not a whole checkpoint is refused, not replaced. */
export function readCheckpoint(path: string): Checkpoint | undefined {
  if (!existsSync(path)) return undefined;
  if (!statSync(path).isFile())
    throw new NeuralTrainingError(
      `The checkpoint ${path} is not a file. Give a file's path, such as network.ckpt.`,
    );
  const file = readFileSync(path);
  if (!file.subarray(0, MAGIC.length).equals(MAGIC)) {
    throw new NeuralTrainingError(
      `${path} is not a checkpoint of this version of Foreword. Name another file.`,
    );
  }
  if (file.length < BODY || file.readUInt32LE(MAGIC.length) !== crc32(file.subarray(BODY))) {
    throw new NeuralTrainingError(`The checkpoint ${path} is damaged. Delete it to train from the start.`);
  }
  const headerEnd = file.indexOf("\n", BODY);
  const header: Omit<Checkpoint, "values"> = JSON.parse(file.toString("utf8", BODY, headerEnd));
  const floats = new Float32Array(new Uint8Array(file.subarray(headerEnd + 1)).buffer);
  const arrays = header.finished ? 1 : 3;
  const length = floats.length / arrays;
  return {
    ...header,
    values: Array.from({ length: arrays }, (_, i) => floats.subarray(i * length, (i + 1) * length)),
  };
}

export function requireSameCorpus(path: string, checkpoint: Checkpoint, key: CorpusKey): void {
  if (!isDeepStrictEqual(checkpoint.key, key)) {
    throw new NeuralTrainingError(
      `The checkpoint ${path} was trained on other text, or with other cleaning, vocabulary, weights or holdout. Repeat those options or name another file.`,
    );
  }
}
