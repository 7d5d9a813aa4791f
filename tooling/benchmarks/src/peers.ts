import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { inSequence, probe, type Run, run, typical } from "./run.ts";

export interface Built {
  run: Run;
  /** The file that it made. */
  path: string;
}

const KENLM_PROGRAMS = ["lmplz", "build_binary", "query"];
const kenlm = (program: string): string => resolve(process.env.KENLM_BIN ?? "", program);

/** Why a peer cannot run, for each that cannot. */
export const MISSING = {
  KenLM: KENLM_PROGRAMS.every((program) => existsSync(kenlm(program)))
    ? undefined
    : "KenLM (set KENLM_BIN to the folder with lmplz, build_binary and query)",
  IRSTLM: spawnSync("irstlm", ["path"]).error ? "IRSTLM (there is no irstlm on PATH)" : undefined,
};

/** From tokenized text to KenLM's default binary, its fastest to build and to query. */
export function trainKenlm(tokens: string): Built {
  const path = `${tokens}.kenlm`;
  const arpa = `${path}.arpa`;
  // The last two flags let it finish on tiny text, and on text with words that Foreword writes as <unk>.
  const flags = "-o 5 -S 2G --prune 0 3 3 3 3 --discount_fallback --skip_symbols".split(" ");
  const estimate = [kenlm("lmplz"), ...flags, "-T", `${dirname(tokens)}/`, "--text", tokens, "--arpa", arpa];
  return { path, run: typical(() => inSequence(run(estimate), run([kenlm("build_binary"), arpa, path]))) };
}

/** KenLM's smallest form of the model that `trainKenlm` made. */
export function compressKenlm(model: string): Built {
  const [arpa, path] = [`${model}.arpa`, `${model}.trie`];
  const flags = ["-T", join(dirname(model), "sort"), "-a", "255", "-q", "8", "-b", "8"];
  return { path, run: run([kenlm("build_binary"), ...flags, "trie", arpa, path]) };
}

/** The time that KenLM's `query` takes over some lines of tokens, with no sentence marks added. */
export function queryKenlm(model: string, lines: string): number {
  const stdin = `${model}.queries`;
  writeFileSync(stdin, lines);
  return typical(() => run([kenlm("query"), "-n", "-v", "summary", model], { stdin })).seconds;
}

/** From tokenized text to an ARPA file, with improved Kneser-Ney and IRSTLM's own pruning of singletons. */
export function trainIrstlm(tokens: string): Built {
  const [marked, path] = [`${tokens}.marked`, `${tokens}.irstlm`];
  writeFileSync(marked, readFileSync(tokens, "utf8").replace(/^.+$/gm, "<s> $& </s>"));
  return {
    path,
    run: typical(() => run(["irstlm", "tlm", `-tr=${marked}`, "-n=5", "-lm=ikn", `-o=${path}`])),
  };
}

export function countWithNatural(text: string): Run {
  return typical(() => probe("natural", [text]));
}

/** How many n-grams are in a model that `trainKenlm` made. */
export function kenlmNgrams(model: string): number {
  const head = Buffer.alloc(1000);
  const file = openSync(`${model}.arpa`, "r");
  readSync(file, head);
  closeSync(file);
  return [...head.toString().matchAll(/^ngram \d+=(\d+)$/gm)].reduce(
    (sum, [, count]) => sum + Number(count),
    0,
  );
}
