import { BOUNDARY_ID, ContextChain, type Model, UNKNOWN_ID } from "@foreword/model-format";

/** What one order of the trie says about a word. */
export interface BackoffStep {
  order: number;
  /** The tokens before the word. "<s>" is the start of the sentence, and "<unk>" a word outside the vocabulary. */
  context: string[];
  contextKnown: boolean;
  /** The value stored for the word after this context, if there is one. */
  probability: number | null;
  /** The weight by which this context passes on the words that it does not list. */
  backoff: number;
  /** Whether this is the order that gave the word its value. */
  used: boolean;
}

export interface Explanation {
  word: string;
  probability: number;
  /** Longest context first. */
  steps: BackoffStep[];
  /** Where the probability comes from. They sum to 1, unless the word is blocked. */
  shares: { backoff: number; network: number; text: number; dictionary: number };
}

export function backoffSteps(
  { trie, vocabulary }: Model,
  history: readonly number[],
  id: number,
): BackoffStep[] {
  const chain = new ContextChain(trie);
  chain.moveTo(history);
  const found = id === UNKNOWN_ID ? 0 : chain.find(id);
  const sentence = history.slice(Math.max(0, history.lastIndexOf(BOUNDARY_ID)));
  const steps = trie.slice(0, sentence.length + 1).map((level, depth) => {
    const children = depth < chain.length ? chain.children[depth] : undefined;
    return {
      order: depth + 1,
      context: sentence
        .slice(sentence.length - depth)
        .map((token) => (token === BOUNDARY_ID ? "<s>" : vocabulary.spelling(token))),
      contextKnown: children !== undefined && children.end > children.start,
      probability: depth < found ? level.probabilities.get(chain.path[depth]) : null,
      backoff: children?.backoff ?? 1,
      used: depth + 1 === found,
    };
  });
  return steps.reverse();
}
