import crc32 from "crc-32";
import { foreword as decoder } from "../proto/decoder.generated.js";
import { foreword } from "../proto/model.generated.js";
import { ModelError } from "./errors.ts";

export const FORMAT_VERSION = 1;
/** Keeps every bit offset within 31 bits. */
export const MAX_MODEL_BYTES = 250_000_000;
const HEADER_BYTES = 25;
const MAGIC = "FOREWORD";
/** The magic value's field as protobuf writes it: tag, length, letters. */
const SIGNATURE = `\n\b${MAGIC}`;
const LOOKALIKES: [RegExp, string][] = [
  [
    /^\s*<(?:!doctype|html|head|body|\?xml)/i,
    "an HTML page, perhaps an error page. Check the model's address",
  ],
  [/^version https:\/\/git-lfs/, "a Git LFS pointer. Run `git lfs pull` to get the model"],
  [/^\s*\\data\\/, "an ARPA file. Convert it with `foreword arpa import`"],
];

export function checkModelSize(bytes: number): void {
  if (bytes <= MAX_MODEL_BYTES) return;
  throw new ModelError(
    "too-large",
    `A model can be at most ${MAX_MODEL_BYTES / 1e6} MB. Use a smaller --max-size.`,
  );
}

export function seal(body: Uint8Array): Uint8Array {
  checkModelSize(HEADER_BYTES + body.length);
  const file = new Uint8Array(HEADER_BYTES + body.length);
  const magic = new TextEncoder().encode(MAGIC);
  const header = { magic, version: FORMAT_VERSION, length: body.length, checksum: crc32.buf(body) >>> 0 };
  file.set(foreword.Header.encode(header).finish());
  file.set(body, HEADER_BYTES);
  return file;
}

/** The body of a file that is a whole, unchanged model of a version that this release reads. */
export function unseal(file: Uint8Array): Uint8Array {
  if (file.length === 0) throw new ModelError("empty", "The model file is empty. Copy or train it again.");
  const start = new TextDecoder().decode(file.subarray(0, 200));
  if (!SIGNATURE.startsWith(start.slice(0, SIGNATURE.length))) {
    const kind = LOOKALIKES.find(([pattern]) => pattern.test(start))?.[1];
    const hint = kind ? `: it is ${kind}` : ". Use a .fwd file made by `foreword train`";
    throw new ModelError("not-a-model", `This is not a Foreword model${hint}.`);
  }
  checkModelSize(file.length);
  if (file.length < HEADER_BYTES) throw truncated(`${file.length} bytes`);

  const { version, length, checksum } = readHeader(file);
  if (version > FORMAT_VERSION) {
    const message = `The model has format version ${version}, newer than this release's ${FORMAT_VERSION}. Upgrade Foreword.`;
    throw new ModelError("newer-version", message);
  }
  const body = file.subarray(HEADER_BYTES);
  const intact = crc32.buf(body) >>> 0 === checksum;
  if (!intact && body.length < length) throw truncated(`${file.length} of ${HEADER_BYTES + length} bytes`);
  if (!intact || body.length !== length) throw corrupt();
  return body;
}

function readHeader(file: Uint8Array): { version: number; length: number; checksum: number } {
  try {
    const { version, length, checksum } = decoder.Header.decode(file.subarray(0, HEADER_BYTES));
    if (version && typeof length === "number" && typeof checksum === "number")
      return { version, length, checksum };
  } catch (cause) {
    throw corrupt({ cause });
  }
  throw corrupt();
}

function truncated(size: string): ModelError {
  return new ModelError("truncated", `The model file is truncated, at ${size}. Copy or download it again.`);
}

function corrupt(options?: ErrorOptions): ModelError {
  const message = "The model file is corrupt: it does not match its checksum. Copy or download it again.";
  return new ModelError("corrupt", message, options);
}
