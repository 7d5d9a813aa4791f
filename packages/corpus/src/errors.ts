/** A fault in the user's text or options. Its message names the cause and the remedy. */
export class CorpusError extends Error {
  override name = "CorpusError";
}
