export type ModelErrorCode =
  | "empty"
  | "not-a-model"
  | "truncated"
  | "corrupt"
  | "newer-version"
  | "too-large"
  | "malformed"
  | "unreachable";

/** A model that cannot be used. `code` is the cause, and the message adds the remedy. */
export class ModelError extends Error {
  override name = "ModelError";
  readonly code: ModelErrorCode;

  constructor(code: ModelErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function malformed(fault: string, options?: ErrorOptions): ModelError {
  return new ModelError("malformed", `The model is malformed: ${fault}. Train or export it again.`, options);
}

export function expectValid(condition: unknown, fault: string): asserts condition {
  if (!condition) throw malformed(fault);
}
