import { NeuralTrainingError } from "./errors.ts";

export interface NetworkProgress {
  /** The share of the budget that is spent, from 0 to 1. */
  fraction: number;
  seconds: number;
  tokens: number;
  /** Nats a token on passages that are not trained on, as last measured. */
  heldOutLoss: number;
}

export interface NetworkBudget {
  /** Training ends when either budget is spent. With neither, it has an hour. */
  minutes?: number;
  /** Without this, training also ends after four passes over the text, since more would overfit it. */
  tokens?: number;
  /** A file to save to as training goes, and to resume from. A finished one is used as it is. */
  checkpoint?: string;
}

export interface NetworkOptions extends NetworkBudget {
  /** The room for the quantised weights. */
  maxBytes?: number;
  /** Bytes. A corpus that does not fit is sampled. */
  memory?: number;
  /** One thread and a budget in tokens give the same weights every time. */
  threads?: number;
  seed?: number;
  onProgress?(progress: NetworkProgress): void;
}

export const MAX_PASSES = 4;
const DEFAULT_MINUTES = 60;

export function checkBudget({ minutes = 1, tokens = 1 }: NetworkBudget): void {
  if (!(minutes > 0 && tokens > 0 && Number.isFinite(minutes + tokens))) {
    throw new NeuralTrainingError("The network's budget of minutes or tokens must be a number above 0.");
  }
}

export function minutesOf({ minutes, tokens }: NetworkBudget): number {
  return minutes ?? (tokens === undefined ? DEFAULT_MINUTES : Infinity);
}
