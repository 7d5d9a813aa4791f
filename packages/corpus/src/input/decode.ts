import { CorpusError } from "../errors.ts";

/** How much of a file's start is enough to tell text from anything else. */
const HEAD_BYTES = 8192;
const BYTE_ORDER_MARKS = { "utf-8": "efbbbf", "utf-16le": "fffe", "utf-16be": "feff" };
/** Formats whose first bytes would pass for text. */
const SIGNATURES = {
  "%PDF-": "a PDF; save it as plain text",
  "{\\rtf": "rich text (RTF); save it as plain text",
  "version https://git-lfs": "a Git LFS pointer; run git lfs pull",
  "\xff\xfe\0\0": "UTF-32; save it as UTF-8",
  "\0\0\xfe\xff": "UTF-32; save it as UTF-8",
};
/** Valid nowhere in UTF-8. It stands where decoding failed, so that one check names the line for every encoding. */
const UNDECODABLE = Buffer.of(0xff);

/** The standard name for an encoding's label, such as "windows-1252" for "latin1". */
export function encodingName(label = "utf-8"): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new CorpusError(`Unknown --encoding "${label}". Try utf-8, utf-16le, windows-1252 or macintosh.`);
  }
}

export interface OpenText {
  /** A byte order mark's encoding, or else the one asked for. */
  encoding: string;
  /** Why this is not text, if it is not. */
  refusal: string | undefined;
  /** The text as UTF-8, not yet validated, without a byte order mark. */
  utf8: AsyncIterable<Buffer>;
  close(): Promise<void>;
}

/** Looks at the first bytes of a stream, and decodes all of it on demand. */
export async function openText(stored: AsyncIterable<Buffer>, askedEncoding: string): Promise<OpenText> {
  const iterator = stored[Symbol.asyncIterator]();
  let head: Buffer = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  const [encoding, mark] = Object.entries(BYTE_ORDER_MARKS).find(([, hex]) =>
    head.toString("hex", 0, 3).startsWith(hex),
  ) ?? [askedEncoding, ""];

  async function* chunks(): AsyncIterable<Buffer> {
    yield head.subarray(mark.length / 2);
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return {
    encoding,
    refusal: whyNotText(head.subarray(0, HEAD_BYTES), encoding),
    utf8: encoding === "utf-8" ? chunks() : transcode(chunks(), encoding),
    close: async () => void (await iterator.return?.()),
  };
}

/** Tab, line feed, vertical tab, form feed and carriage return are layout; the other codes below a space are not. */
export function isControl(code: number): boolean {
  return code < 9 || (code > 13 && code < 32);
}

/** Real text may hold a stray control byte or two. Binary data holds many kinds, or is mostly made of them. */
function whyNotText(head: Buffer, encoding: string): string | undefined {
  const start = head.toString("latin1", 0, 32);
  const signed = Object.entries(SIGNATURES).find(([signature]) => start.startsWith(signature));
  if (signed) return signed[1];
  if (encoding.startsWith("utf-16")) return undefined;
  const controls = head.filter(isControl);
  const dense = controls.length > Math.max(2, head.length / 4);
  const varied = controls.length > head.length / 100 && new Set(controls).size >= 8;
  return dense || varied ? "binary, not text; if it is UTF-16, pass --encoding utf-16le" : undefined;
}

async function* transcode(chunks: AsyncIterable<Buffer>, encoding: string): AsyncIterable<Buffer> {
  const strict = new TextDecoder(encoding, { fatal: true });
  // The strict decoder does not say where it failed. Its lenient twin marks the place with U+FFFD.
  const lenient = new TextDecoder(encoding);
  const decode = (chunk: Buffer | undefined): Buffer => {
    // Only in stream mode does Node 20 tell Windows-1252 from Latin-1.
    const options = { stream: chunk !== undefined };
    const text = lenient.decode(chunk, options);
    try {
      strict.decode(chunk, options);
      return Buffer.from(text);
    } catch {
      return Buffer.concat([Buffer.from(text.split("\ufffd", 1)[0]), UNDECODABLE]);
    }
  };
  for await (const chunk of chunks) yield decode(chunk);
  yield decode(undefined);
}
