export class ArpaError extends Error {
  override name = "ArpaError";
}
