/** Fetched by the page, not its worker, because only the page can take over the download that its HTML began. */
export async function downloadModel(url: string, onProgress: (loaded: number) => void): Promise<ArrayBuffer> {
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, output): void {
      loaded += piece.length;
      onProgress(loaded);
      output.enqueue(piece);
    },
  });
  try {
    const { ok, status, body } = await fetch(url);
    if (!ok) throw new Error(`The server answered ${status} for ${url}.`);
    return await new Response(body?.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw error instanceof TypeError
      ? new Error("The connection failed. Reload the page to try again.")
      : error;
  }
}
