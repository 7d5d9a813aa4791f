/** An ARPA file from entries such as "-0.5 owls hunt -0.1", one list for each order. */
export function arpaText(...orders) {
  const counts = orders.map((entries, depth) => `ngram ${depth + 1}=${entries.length}\n`);
  const sections = orders.map(
    (entries, depth) => `\n\\${depth + 1}-grams:\n${entries.map((entry) => `${entry}\n`).join("")}`,
  );
  return `\\data\\\n${counts.join("")}${sections.join("")}\n\\end\\\n`;
}

export const OWLS = arpaText(
  [
    "-99 <s> -0.3",
    "-0.7 </s>",
    "-1.5 <unk>",
    "-0.6 owls -0.4",
    "-0.7 hunt -0.5",
    "-0.8 mice -0.2",
    "-0.9 voles",
  ],
  ["-0.2 <s> owls -0.1", "-0.1 owls hunt -0.2", "-0.3 hunt voles", "-0.5 hunt mice", "-0.2 mice </s>"],
  ["-0.05 <s> owls hunt", "-0.15 owls hunt mice"],
);

/** The slow, obvious reading of an ARPA file: the log probability of an n-gram's last word, by backing off. */
export function referenceModel(text) {
  const entries = new Map();
  let order = 0;
  for (const line of text.split("\n")) {
    const fields = line.split(/\s/);
    if (line.startsWith("\\")) order = Number.parseInt(line.slice(1), 10) || 0;
    else if (order && line)
      entries.set(fields.slice(1, order + 1).join(" "), [fields[0], fields[order + 1] ?? 0].map(Number));
  }
  const logProbability = (words) => {
    const entry = entries.get(words.join(" "));
    if (entry || words.length === 1) return (entry ?? entries.get("<unk>"))[0];
    return (entries.get(words.slice(0, -1).join(" "))?.[1] ?? 0) + logProbability(words.slice(1));
  };
  const ngrams = [...entries.keys()].map((key) => key.split(" "));
  return { logProbability, ngrams, words: ngrams.filter((ngram) => ngram.length === 1).flat() };
}
