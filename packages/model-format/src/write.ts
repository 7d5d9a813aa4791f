import type { TokenizerSettings } from "@foreword/text";
import { foreword } from "../proto/model.generated.js";
import { seal } from "./container.ts";
import type { Method, Provenance } from "./info.ts";
import { packTrie, type QuantisedLevel } from "./trie-writer.ts";
import { packVocabulary } from "./vocabulary-writer.ts";

/** All of a model but its n-grams. */
export interface ModelDescription {
  method: Method;
  settings: TokenizerSettings;
  provenance: Provenance;
  /** Spellings in the order that `orderVocabulary` gives. */
  vocabulary: string[];
  network?: Uint8Array;
}

/** Returns a function that writes the model's file. Fitting a size calls it with several tries. */
export function modelWriter(description: ModelDescription): (levels: QuantisedLevel[]) => Uint8Array {
  const { method, settings, provenance, vocabulary, network } = description;
  const fixed = {
    method,
    network,
    settings: { ...settings, expansions: toPairs(settings.expansions) },
    provenance: { ...provenance, options: toPairs(provenance.options) },
    vocabulary: packVocabulary(vocabulary),
  };
  return (levels) => seal(foreword.Body.encode({ ...fixed, levels: packTrie(levels) }).finish());
}

function toPairs(record: Record<string, string>): foreword.Pair.$Properties[] {
  return Object.keys(record)
    .sort()
    .map((key) => ({ key, value: record[key] }));
}
