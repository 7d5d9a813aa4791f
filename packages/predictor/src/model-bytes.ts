import { checkModelSize, ModelError } from "@foreword/model-format";

export type ModelSource = Uint8Array | ArrayBuffer | Response | URL | string;

/** `total` is absent when the server does not say, or sends the model compressed. */
export type ProgressListener = (loaded: number, total?: number) => void;

interface NodeProcess {
  getBuiltinModule(name: "node:fs"): { openAsBlob(path: URL): Promise<Blob> };
}

export async function modelBytes(source: ModelSource, onProgress?: ProgressListener): Promise<Uint8Array> {
  if (ArrayBuffer.isView(source)) return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  try {
    return await readBody(source instanceof Response ? source : await request(source), onProgress);
  } catch (cause) {
    if (cause instanceof ModelError) throw cause;
    const place = source instanceof Response ? source.url : source;
    const reason = cause instanceof Error ? cause.message : cause;
    throw new ModelError(
      "unreachable",
      `The model could not be loaded from ${place || "its response"}: ${reason}`,
      { cause },
    );
  }
}

/** Node's `fetch` does not read files. Asking the process for its module keeps Node out of browsers' bundles. */
async function request(address: URL | string): Promise<Response> {
  const { process } = globalThis as { process?: NodeProcess };
  if (!process?.getBuiltinModule || !String(address).startsWith("file:")) return fetch(address);
  const file = await process.getBuiltinModule("node:fs").openAsBlob(new URL(address));
  return new Response(file, { headers: { "content-length": String(file.size) } });
}

async function readBody(response: Response, onProgress?: ProgressListener): Promise<Uint8Array> {
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  const { headers, body } = response;
  const total = (!headers.has("content-encoding") && Number(headers.get("content-length"))) || undefined;
  checkModelSize(total ?? 0);
  const pieces: Uint8Array[] = [];
  let loaded = 0;
  const write = (piece: Uint8Array): void => {
    loaded += piece.length;
    checkModelSize(loaded);
    pieces.push(piece);
    onProgress?.(loaded, total);
  };
  await body?.pipeTo(new WritableStream({ write }));
  const bytes = new Uint8Array(loaded);
  for (let index = 0, at = 0; index < pieces.length; at += pieces[index++].length)
    bytes.set(pieces[index], at);
  return bytes;
}
