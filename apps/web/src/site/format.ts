const significant = (digits: number, style?: "percent"): Intl.NumberFormat =>
  new Intl.NumberFormat("en-US", { style, maximumSignificantDigits: digits });

const PERCENT = significant(2, "percent");
const SCORE = significant(2);

/** A percentage, or a plain number when the model's values do not sum to 1 and a percentage would mislead. */
export function formatProbability(value: number, probabilistic: boolean): string {
  if (!probabilistic) return value > 0 && value < 1e-4 ? value.toExponential(1) : SCORE.format(value);
  if (value > 0 && value < 1e-5) return "<0.001%";
  return value >= 0.995 && value < 1 ? ">99%" : PERCENT.format(value);
}

/** Order 0 is a word that the model lacks, found in the user's own text or dictionary. */
export function orderName(order: number): string {
  return order === 0 ? "new word" : `${order}-gram`;
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
