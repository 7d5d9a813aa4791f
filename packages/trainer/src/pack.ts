import { findSuffixes, type ModelDescription, modelWriter, type PlainLevel } from "@foreword/model-format";
import { quantiseTrie } from "./quantise.ts";

/** The file for a model that was estimated elsewhere. */
export function packModel(model: ModelDescription & { levels: PlainLevel[] }, bits: number): Uint8Array {
  return modelWriter(model)(quantiseTrie(model.levels, findSuffixes(model.levels), bits));
}
