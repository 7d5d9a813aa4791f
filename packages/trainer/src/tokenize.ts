import { readCorpus, readSegment } from "@foreword/corpus";
import { BOUNDARY_ID } from "@foreword/model-format";
import { encodeCorpus } from "./encode.ts";
import type { TrainOptions } from "./options.ts";

/** What `train` would count, in pieces of text with one sentence a line. */
export async function* tokenize(inputs: string[], options: TrainOptions = {}): AsyncIterable<string> {
  const corpus = await readCorpus(inputs, options);
  try {
    const { vocabulary, stream } = await encodeCorpus(corpus, options);
    const tokens = vocabulary.map((spelling) => spelling.toLowerCase());
    const spaced = tokens.map((token) => ` ${token}`);
    for (const segment of stream.segments) {
      const ids = readSegment(stream, segment);
      const pieces: string[] = [];
      for (let at = 1; at < ids.length; at++) {
        const starting = ids[at - 1] === BOUNDARY_ID;
        if (ids[at] !== BOUNDARY_ID) pieces.push((starting ? tokens : spaced)[ids[at]]);
        else if (!starting) pieces.push("\n");
      }
      yield pieces.join("");
    }
  } finally {
    corpus.close();
  }
}
