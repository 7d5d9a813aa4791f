export { PADDING, readBits, viewOf, writeBits } from "./bits.ts";
export { checkModelSize, MAX_MODEL_BYTES } from "./container.ts";
export { ContextChain } from "./context-chain.ts";
export { expectValid, ModelError, type ModelErrorCode, malformed } from "./errors.ts";
export { isProbabilistic, type Method, type ModelInfo, type Provenance } from "./info.ts";
export {
  decodeNetworkMessage,
  encodeNetworkMessage,
  type LayerMessage,
  type NetworkMessage,
} from "./network-message.ts";
export { findSuffixes, type LevelShape, MAX_ORDER, type PlainLevel } from "./plain-trie.ts";
export { type Model, readModel } from "./read.ts";
export { replaceNetwork } from "./replace-network.ts";
export type { QuantisedLevel } from "./trie-writer.ts";
export { unpackTrie } from "./unpack.ts";
export { FAN_OUT, LOG_ZERO, type QuantisedValues } from "./values.ts";
export { BOUNDARY_ID, type IdRange, UNKNOWN_ID, type Vocabulary } from "./vocabulary.ts";
export { orderVocabulary } from "./vocabulary-writer.ts";
export { type ModelDescription, modelWriter } from "./write.ts";
