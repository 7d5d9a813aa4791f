/** Options that no model can meet. The message names the remedy. */
export class TrainingError extends Error {
  override name = "TrainingError";
}
