/** A fault in what the user asked for, with its remedy in the message. */
export class NeuralTrainingError extends Error {
  override name = "NeuralTrainingError";
}
