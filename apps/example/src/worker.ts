import { modelUrl } from "@foreword/model-en";
import { loadPredictor } from "@foreword/predictor";
import { expose } from "comlink";

// Not awaited here: a worker loses the messages that arrive before it listens.
const loading = loadPredictor(modelUrl);

const suggester = {
  suggest: async (text: string, options: { k: number }): Promise<{ word: string }[]> =>
    (await loading).suggest(text, options),
  phrase: async (text: string): Promise<string[]> => (await loading).phrase(text),
};

export type Suggester = typeof suggester;
expose(suggester);
