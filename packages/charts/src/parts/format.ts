const plain = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });
const decimal = new Intl.NumberFormat("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const list = new Intl.ListFormat("en-GB");

export const formatNumber = (value: number): string => plain.format(value);

/** 1234567 as "1.23M". */
export const formatCompact = (value: number): string => short.format(value).replace("K", "k");

/** Exact for as long as that is no longer. */
export const formatShort = (value: number): string =>
  value < 10_000 ? formatNumber(value) : formatCompact(value);

/** Two decimal places, or more where that would show a small value as 0. */
export const formatDecimal = (value: number): string =>
  (value !== 0 && Math.abs(value) < 0.01 ? short : decimal).format(value);

/** Never rounds a little down to none, or nearly all up to all. */
export function formatPercent(percent: number): string {
  if (percent > 0 && percent < 0.01) return "under 0.01%";
  if (percent < 100 && percent > 99.9) return "over 99.9%";
  return `${Number(percent.toFixed(percent < 1 ? 2 : 1))}%`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return plural(bytes, "byte");
  return `${short.format(bytes).replace(/[KMBT]/, (unit) => ` ${{ K: "k", B: "G" }[unit] ?? unit}`)}B`;
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export const times = (count: number): string => (count === 1 ? "once" : `${formatNumber(count)} times`);

export const percentOf = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);

export const quote = (text: string): string => `“${text}”`;

export const joinWithAnd = (items: string[]): string => list.format(items);

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What an n-gram of this length is called. */
export const ngramName = (order: number): string => ["word", "pair", "triple"][order - 1] ?? `${order}-gram`;
