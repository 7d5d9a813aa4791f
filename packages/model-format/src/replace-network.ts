import { foreword } from "../proto/model.generated.js";
import { seal, unseal } from "./container.ts";

/** The same model with another network, for one whose weight could only be tuned once the trie was made. */
export function replaceNetwork(file: Uint8Array, network: Uint8Array): Uint8Array {
  return seal(foreword.Body.encode({ ...foreword.Body.decode(unseal(file)), network }).finish());
}
