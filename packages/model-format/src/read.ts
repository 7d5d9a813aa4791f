import { Tokenizer, type TokenizerSettings } from "@foreword/text";
import { foreword } from "../proto/decoder.generated.js";
import { FORMAT_VERSION, unseal } from "./container.ts";
import { expectValid, malformed } from "./errors.ts";
import { isProbabilistic, METHODS, type ModelInfo, type Provenance } from "./info.ts";
import { openTrie, type TrieLevel } from "./trie.ts";
import { Vocabulary } from "./vocabulary.ts";

/** A model's parts. They are views of the file's bytes, which must not change while it is in use. */
export interface Model {
  info: ModelInfo;
  tokenizer: Tokenizer;
  vocabulary: Vocabulary;
  trie: TrieLevel[];
  network?: Uint8Array;
}

/** Throws a ModelError for anything but a sound model. */
export function readModel(file: Uint8Array): Model {
  // One class of array, whether or not the caller's is a Node Buffer, keeps the readers monomorphic.
  const bytes = unseal(new Uint8Array(file.buffer, file.byteOffset, file.length));
  const body = orMalformed("its body is not valid protobuf", () => foreword.Body.decode(bytes));
  const method = METHODS.find((name) => name === body.method);
  expectValid(method, "its method is unknown");
  const settings = readSettings(body.settings ?? {});
  const tokenizer = orMalformed("its script is unknown", () => new Tokenizer(settings));
  const vocabulary = new Vocabulary(body.vocabulary);
  const trie = openTrie(body.levels, vocabulary.size);
  const info: ModelInfo = {
    formatVersion: FORMAT_VERSION,
    bytes: file.length,
    method,
    probabilistic: isProbabilistic(method),
    order: trie.length,
    words: vocabulary.size - vocabulary.symbolCount,
    levels: body.levels.map((level, depth) => ({
      order: depth + 1,
      ngrams: trie[depth].size,
      bytes: levelBytes(level),
    })),
    vocabularyBytes: body.vocabulary?.words?.length ?? 0,
    networkBytes: body.network.length,
    settings,
    provenance: readProvenance(body.provenance ?? {}),
  };
  return { info, tokenizer, vocabulary, trie, network: body.network.length > 0 ? body.network : undefined };
}

function orMalformed<T>(fault: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw malformed(fault, { cause });
  }
}

function readSettings(message: foreword.TokenizerSettings.$Properties): TokenizerSettings {
  return {
    locale: message.locale ?? "",
    abbreviations: message.abbreviations ?? [],
    blockedWords: message.blockedWords ?? [],
    stopWords: message.stopWords ?? [],
    expansions: fromPairs(message.expansions),
    keepPunctuation: message.keepPunctuation ?? false,
    keepNumbers: message.keepNumbers ?? false,
    script: message.script ?? "",
  };
}

function readProvenance({ trainer, sources, tokens, options }: foreword.Provenance.$Properties): Provenance {
  return {
    trainer: trainer ?? "",
    sources: (sources ?? []).map(({ name, lines }) => ({
      name: name ?? "",
      lines: lines ?? 0,
    })),
    tokens: tokens ?? 0,
    options: fromPairs(options),
  };
}

function fromPairs(pairs: foreword.Pair.$Properties[] | null | undefined): Record<string, string> {
  return Object.fromEntries((pairs ?? []).map(({ key, value }) => [key, value]));
}

function levelBytes(level: foreword.Level.$Properties): number {
  const fields = [
    ...[level.ranks, level.children].flatMap((sequence) => [sequence?.widths, sequence?.blocks]),
    ...[level.probabilities, level.backoffs].map((values) => values?.codes),
    ...(level.maxima ?? []),
    level.contexts,
  ];
  const codebooks = (level.probabilities?.codebook?.length ?? 0) + (level.backoffs?.codebook?.length ?? 0);
  return fields.reduce((sum, field) => sum + (field?.length ?? 0), 4 * codebooks);
}
