import { createRequire } from "node:module";

/** One file of natural. Its root entry point takes 0.4 s to load, and its files have no types of their own. */
export function naturalModule<Exports>(path: string): Exports {
  return createRequire(import.meta.url)(`natural/lib/natural/${path}.js`);
}

export function naturalStemmer(name: string): (word: string) => string {
  const stemmer = naturalModule<{ stem(word: string): string }>(`stemmers/${name}`);
  return (word) => stemmer.stem(word);
}
