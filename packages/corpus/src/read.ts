import { isWord } from "@foreword/text";
import { transfer } from "comlink";
import { Corpus } from "./corpus.ts";
import { CorpusError } from "./errors.ts";
import {
  type Block,
  type FoundSources,
  findSources,
  type InputOptions,
  readBlocks,
  type SelectionOptions,
  type SourceSummary,
} from "./input/index.ts";
import { type CleaningOptions, tokenizerSettings } from "./locales/index.ts";
import { outOfMemory, type ResourceOptions, resolveResources, threadsFor } from "./resources.ts";
import { closeSpool, openSpool } from "./spool.ts";
import { share, withThreads } from "./threads.ts";
import { mergeSpellings } from "./tokenize/lexicon.ts";
import { weighSources } from "./weights.ts";

export interface CorpusOptions extends InputOptions, SelectionOptions, CleaningOptions, ResourceOptions {
  /** By source name, or a part of it. */
  weights?: Record<string, number>;
  /** Told which files will be read and which skipped, before reading starts. */
  onSources?(found: FoundSources): void;
  /** Sees each block of lines before it is tokenized. The bytes are gone once it returns. */
  onBlock?(block: Block): void;
}

/** Counts have 32 bits. */
const MAX_TOKENS = 4_000_000_000;
const CACHE_BYTES = 2 ** 25;
/** What a distinct spelling costs in the thread that met it, and again in the lexicon. */
const BYTES_PER_SPELLING = 160;

/** Reads, cleans and tokenizes the inputs into a temporary file. */
export async function readCorpus(inputs: string[], options: CorpusOptions = {}): Promise<Corpus> {
  const resources = resolveResources(options);
  const settings = await tokenizerSettings(options);
  const { weights, ...found } = weighSources(await findSources(inputs, options), options.weights);
  options.onSources?.(found);
  const bytes = found.sources.reduce((sum, source) => sum + (source.bytes ?? Infinity), 0);
  const total = Number.isFinite(bytes) ? bytes : undefined;
  const sources: SourceSummary[] = [];
  const input = readBlocks(found.sources, options, sources, (done) =>
    resources.onProgress({ stage: "Reading", done, total }),
  );

  const spool = openSpool();
  try {
    const { blocks, spellings } = await withThreads(threadsFor(bytes, resources), async (threads) => {
      const cacheBytes = Math.min(CACHE_BYTES, resources.memory / 20, 2 ** 20 + 4 * bytes);
      await Promise.all(threads.map((thread) => thread.startTokenizing(settings, spool, cacheBytes)));
      let tokens = 0;
      const met = threads.map(() => 0);
      const blocks = await share(
        threads,
        input,
        async (worker, block) => {
          options.onBlock?.(block);
          const thread = threads.indexOf(worker);
          const { spellings, ...extent } = await worker.tokenize(transfer(block.bytes, [block.bytes.buffer]));
          tokens += extent.length;
          met[thread] = spellings;
          checkLimits(tokens, met, resources.memory);
          return { thread, segment: { ...extent, source: block.source } };
        },
        1,
      );
      return { blocks, spellings: await Promise.all(threads.map((thread) => thread.spellings())) };
    });
    const { lexicon, entries } = mergeSpellings(spellings);
    if (!lexicon.tokens.some(isWord)) throw noWords(sources, options);
    return new Corpus(
      { settings, sources, weights, skipped: found.skipped, lexicon, resources },
      { spool, blocks, entries },
    );
  } catch (error) {
    closeSpool(spool);
    throw error;
  }
}

function checkLimits(tokens: number, spellings: number[], memory: number): void {
  if (tokens > MAX_TOKENS) {
    const limit = MAX_TOKENS.toLocaleString("en-US");
    throw new CorpusError(`The text has more than ${limit} tokens, which is the limit. Use --sample.`);
  }
  if (spellings.reduce((sum, count) => sum + count) * BYTES_PER_SPELLING > memory / 2) {
    throw outOfMemory("The text's distinct words", memory);
  }
}

function noWords(sources: SourceSummary[], { sample, sampleLines, holdout }: SelectionOptions): CorpusError {
  const names = sources.length === 1 ? sources[0].name : `the ${sources.length} files`;
  const selected = sample || sampleLines || holdout;
  return new CorpusError(
    selected
      ? `No words are left in the lines chosen from ${names}. Use a larger sample or a smaller holdout.`
      : `There are no words in ${names}, or cleaning removed them all.`,
  );
}
