import { type CorpusKey, readCheckpoint, requireSameCorpus } from "./checkpoint.ts";
import { learn } from "./learn.ts";
import { checkBudget, minutesOf, type NetworkOptions, type NetworkProgress } from "./options.ts";
import { chooseShape, planFor, tooLarge } from "./plan.ts";
import { estimateBytes, type QuantisedNetwork, quantise } from "./quantise.ts";
import { chooseShortlist, countTokens, type TrainingText } from "./shortlist.ts";

export interface TrainedNetwork extends Omit<NetworkProgress, "fraction"> {
  network: QuantisedNetwork;
  /** True if the checkpoint was already finished, so that nothing was trained. */
  reused: boolean;
}

export async function trainNetwork(
  text: TrainingText,
  options: NetworkOptions = {},
): Promise<TrainedNetwork> {
  checkBudget(options);
  const { checkpoint: path, maxBytes = Infinity } = options;
  const saved = path === undefined ? undefined : readCheckpoint(path);
  const length = text.segments.reduce((sum, { length, weight }) => sum + (weight > 0 ? length : 0), 0);
  const shape =
    saved?.shape ?? chooseShape(Math.min(length, options.tokens ?? Infinity), minutesOf(options), maxBytes);
  const counts = countTokens(text);
  const key: CorpusKey = {
    shortlist: chooseShortlist(text.tokens, counts, shape.classes - 1),
    tokens: Math.round(counts.subarray(1).reduce((sum, count) => sum + count, 0)),
  };
  if (path !== undefined && saved) {
    requireSameCorpus(path, saved, key);
    if (estimateBytes(shape) > maxBytes) throw tooLarge(`The network in ${path}`, shape, maxBytes);
  }
  const plan = planFor({ ...shape, classes: key.shortlist.length + 1 });
  const { values, seconds, tokens, heldOutLoss } = saved?.finished
    ? saved
    : await learn(text, key, plan, saved, options);
  const idOf = new Map(text.tokens.map((token, id) => [token, id]));
  const network = quantise(
    values[0],
    plan.shape,
    key.shortlist.map((token) => idOf.get(token) as number),
  );
  return { network, seconds, tokens, heldOutLoss, reused: saved?.finished ?? false };
}
