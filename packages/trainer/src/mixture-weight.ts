import { BOUNDARY_ID, ContextChain, type Model, readModel } from "@foreword/model-format";
import { loadNetwork, type Network } from "@foreword/neural";
import { TrainingError } from "./errors.ts";

/** A held-out word's probability under each part, and how much the word counts. */
export interface Observation {
  backoff: number;
  network: number;
  weight: number;
}

/** Enough to fix the weight to about 0.01. */
const MOST_WORDS = 30_000;
const MOST_CHARACTERS_PER_LINE = 5000;
/** With few words to go by, the weight leans to the trie, as if this many more had voted. */
const PRIOR = { words: 10, weight: 0.2 };
const ROUNDS = 100;

/** The network's weight under which the model finds the words of held-out lines likeliest. */
export async function tuneWeight(
  file: Uint8Array,
  sources: { lines: string[]; weight: number }[],
): Promise<number> {
  const model = readModel(file);
  const network = model.network && (await loadNetwork(model.network, model.vocabulary.size));
  if (!network)
    throw new TrainingError(
      "A network needs WebAssembly SIMD, which this Node.js lacks. Leave out --neural.",
    );
  const used = sources.filter(({ weight }) => weight > 0);
  // Every source is thinned alike, so that each keeps its share. A word and its space are about six characters.
  const characters = used
    .flatMap(({ lines }) => lines)
    .reduce((sum, { length }) => sum + Math.min(length, MOST_CHARACTERS_PER_LINE), 0);
  const stride = Math.ceil(characters / (6 * MOST_WORDS));
  const observe = observer(model, network);
  const observations = used.flatMap(({ lines, weight }) =>
    lines
      .filter((_, index) => index % stride === 0)
      .flatMap((line) => observe(line.slice(0, MOST_CHARACTERS_PER_LINE), weight)),
  );
  return likeliestWeight(observations);
}

/** Only known words are observed, since nothing else is ever suggested. */
function observer(
  { tokenizer, vocabulary, trie }: Model,
  network: Network,
): (line: string, weight: number) => Observation[] {
  const chain = new ContextChain(trie);
  const shares = network.classShares((id) => trie[0].probabilities.get(id));
  const byBackoff = (history: number[], id: number): number => {
    chain.moveTo(history);
    return chain.probabilityAt(chain.find(id));
  };
  return (line, weight) => {
    const history = [BOUNDARY_ID];
    const observations: Observation[] = [];
    for (const sentence of tokenizer.sentences(line)) {
      for (const id of sentence.map((token) => vocabulary.idOf(token))) {
        if (id >= vocabulary.symbolCount) {
          const byNetwork = network.predict(history)[network.classes[id]] * shares[id];
          observations.push({ backoff: byBackoff(history, id), network: byNetwork, weight });
        }
        history.push(id);
      }
      history.push(BOUNDARY_ID);
    }
    return observations;
  };
}

/** Expectation-maximisation: the weight becomes the network's mean share of the words that came. */
export function likeliestWeight(observations: Observation[]): number {
  const meanWeight = observations.reduce((sum, { weight }) => sum + weight, 0) / observations.length;
  let estimate = PRIOR.weight;
  for (let round = 0; round < ROUNDS; round++) {
    let votes = PRIOR.words * PRIOR.weight;
    for (const { backoff, network, weight } of observations) {
      const mixed = (1 - estimate) * backoff + estimate * network;
      if (mixed > 0) votes += ((weight / meanWeight) * estimate * network) / mixed;
    }
    estimate = votes / (observations.length + PRIOR.words);
  }
  return estimate;
}
