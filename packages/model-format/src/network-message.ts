import { neural as decoder } from "../proto/decoder.generated.js";
import { neural } from "../proto/model.generated.js";

/** The messages of network.proto. What their fields mean is the neural package's concern. */
export type NetworkMessage = neural.Network;
export type LayerMessage = neural.Layer.$Properties;

export function decodeNetworkMessage(bytes: Uint8Array): NetworkMessage {
  return decoder.Network.decode(bytes);
}

export function encodeNetworkMessage(message: neural.Network.$Properties): Uint8Array {
  return neural.Network.encode(message).finish();
}
