import { orderVocabulary } from "@foreword/model-format";
import { BOUNDARY, isWord, normalizeWord, Tokenizer, type TokenizerSettings, UNKNOWN } from "@foreword/text";

const PLACEHOLDER = /^<[a-z]{1,16}>$/i;
/** Speech corpora are often in capitals throughout, and then capitals say nothing. */
const MIN_SHARE_SHOUTED = 0.9;

export interface ImportedVocabulary {
  /** Spellings in the order of the model's ids. */
  spellings: string[];
  /** The model's id for each of the file's tokens. */
  newIds: Uint32Array;
  /** Tokens that typing could never produce, such as "hello," or "new_york". They join `<unk>`. */
  unreadable: number;
}

/**
 * Reads each of a file's tokens as typed text will be read. So "The" and "the" become one word, spelled as the
 * likelier is, a number becomes a placeholder and a blocked word a gap.
 */
export function importVocabulary(
  tokens: string[],
  logProbabilities: Float32Array,
  settings: TokenizerSettings,
): ImportedVocabulary {
  const tokenizer = new Tokenizer(settings);
  const readings = tokens.map((token) => readToken(token, tokenizer));
  const words = readings.filter((reading) => reading !== undefined).filter(isWord);
  const capitalised = words.filter((word) => word === word.toUpperCase()).length;
  const shouted = capitalised >= MIN_SHARE_SHOUTED * words.length;

  const likeliest = new Map<string, { spelling: string; logProbability: number }>();
  const keys = readings.map((reading = UNKNOWN, id) => {
    const key = normalizeWord(reading);
    const logProbability = logProbabilities[id];
    if (logProbability > (likeliest.get(key)?.logProbability ?? Number.NEGATIVE_INFINITY)) {
      likeliest.set(key, { spelling: shouted ? key : reading, logProbability });
    }
    return key;
  });
  const spellings = orderVocabulary([...likeliest.values()].map(({ spelling }) => spelling));
  const idOfKey = new Map(spellings.map((spelling, id) => [normalizeWord(spelling), id]));
  return {
    spellings,
    newIds: Uint32Array.from(keys, (key) => idOfKey.get(key) as number),
    unreadable: readings.filter((reading) => reading === undefined).length,
  };
}

function readToken(token: string, tokenizer: Tokenizer): string | undefined {
  if (token === BOUNDARY || PLACEHOLDER.test(token)) return token.toLowerCase();
  // A hyphen and a closing quote are read as themselves only after something else.
  if (!isWord(token) && tokenizer.chunk(`0${token}`)[1] === token) return token;
  const parts = tokenizer.chunk(token).filter((part) => part !== BOUNDARY);
  // An apostrophe at either end is dropped in reading, but "'s" and "'re" are not the words "s" and "re".
  return parts.length === 1 && !/^['’]/.test(token) ? parts[0] : undefined;
}
