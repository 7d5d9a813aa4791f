import { type Corpus, chooseVocabulary, type TokenStream } from "@foreword/corpus";
import { orderVocabulary, UNKNOWN_ID } from "@foreword/model-format";
import { defaultVocabularySize, TRAIN_DEFAULTS, type TrainOptions } from "./options.ts";

export interface EncodedCorpus {
  /** Spellings, by id. */
  vocabulary: string[];
  stream: TokenStream;
}

/** Chooses the vocabulary, numbers it as the model file will, and rewrites the corpus in those numbers. */
export async function encodeCorpus(corpus: Corpus, options: TrainOptions): Promise<EncodedCorpus> {
  const { lexicon } = corpus;
  const limited = options.coverage !== undefined || options.minWordCount !== undefined;
  const chosen = await chooseVocabulary(lexicon, {
    ...options,
    vocabularySize:
      options.vocabularySize ??
      (limited ? Infinity : defaultVocabularySize(options.maxSize ?? TRAIN_DEFAULTS.maxSize)),
    minWordCount: Math.max(options.minWordCount ?? 1, options.minCount?.[0] ?? 1),
  });
  const entries = new Map(chosen.map((entry) => [lexicon.spellings[entry], entry]));
  const vocabulary = orderVocabulary([...entries.keys()]);
  const ids = new Uint32Array(lexicon.tokens.length).fill(UNKNOWN_ID, 1);
  vocabulary.forEach((spelling, id) => {
    const entry = entries.get(spelling);
    if (entry !== undefined) ids[entry] = id;
  });
  return { vocabulary, stream: await corpus.encode(ids, vocabulary.length) };
}
