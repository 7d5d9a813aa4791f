export { describeNetwork, type NetworkInfo } from "./describe.ts";
export { MAX_BITS, type StoredNetwork } from "./format.ts";
export { loadNetwork, type Network } from "./network.ts";
export { type PlainLayer, quantiseLayer, writeNetwork } from "./write.ts";
