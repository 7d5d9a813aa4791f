export const SENTENCE_START = "<s>";
export const SENTENCE_END = "</s>";
