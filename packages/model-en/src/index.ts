/** Where the English model is: a file in Node, and an asset that the bundler emits in a browser. */
export const modelUrl: URL = new URL("../model.fwd", import.meta.url);
