import * as v from "valibot";

/** Accepts a value as JSON holds it, or as text from a flag. */
type Parser<Value> = v.GenericSchema<unknown, Value>;

const DECIMAL = String.raw`(\d+\.?\d*(?:e-?\d+)?|\.\d+)`;
const PERCENT = new RegExp(`^${DECIMAL} ?(%?)$`);
const SIZE = new RegExp(`^${DECIMAL} ?(?:([kmgt])(i?))?b?$`, "i");

function numeric(
  message: string,
  parse: (text: string) => number,
  valid: (value: number) => boolean,
): Parser<number> {
  return v.pipe(
    v.union([v.number(), v.string()], message),
    v.transform((value) => (typeof value === "string" ? parse(value.trim()) : value)),
    v.check(valid, message),
  );
}

function parseNumber(text: string): number {
  return text === "" ? Number.NaN : Number(text);
}

export function integer(
  least: number,
  most = Infinity,
  message = `a whole number from ${least} ${most === Infinity ? "up" : `to ${most}`}`,
): Parser<number> {
  return numeric(message, parseNumber, (value) => Number.isInteger(value) && value >= least && value <= most);
}

export function positive(): Parser<number> {
  return numeric("a number above 0", parseNumber, (value) => value > 0 && value < Infinity);
}

export function fraction(
  range = "above 0% and up to 100%",
  inRange = (share: number): boolean => share > 0,
): Parser<number> {
  const parse = (text: string): number => {
    const [, amount, percent] = PERCENT.exec(text) ?? [];
    // Dividing by 100 would make 0.7% differ from 0.007 in its last digit.
    return percent ? Number((Number(amount) / 100).toPrecision(12)) : Number(amount);
  };
  const valid = (share: number): boolean => share >= 0 && share <= 1 && inRange(share);
  return numeric(`a share ${range}, written like 2% or 0.02`, parse, valid);
}

/** Bytes. kB, MB and GB are powers of 1,000, and KiB, MiB and GiB of 1,024. */
export function size(): Parser<number> {
  const parse = (text: string): number => {
    if (text === "none") return Infinity;
    const [, amount, prefix, binary] = SIZE.exec(text) ?? [];
    const power = prefix ? "kmgt".indexOf(prefix.toLowerCase()) + 1 : 0;
    return Math.round(Number(amount) * (binary ? 1024 : 1000) ** power);
  };
  return numeric("a size such as 500kB, 5MB or 2GB, or none", parse, (bytes) => bytes >= 1);
}

/** One value, an array, or text with commas. */
export function list<Item>(item: Parser<Item>): Parser<Item[]> {
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" ? value.split(",") : [value].flat())),
    v.array(item),
    v.nonEmpty("one value or more"),
  );
}

/** An object of weights by name, or text such as "a.txt=2,b.txt=0.5". */
export function weights(): Parser<Record<string, number>> {
  const message = "a list of names with weights from 0 up, such as news.txt=2,tweets.txt=0.5";
  const parse = (text: string): Record<string, string> =>
    Object.fromEntries(
      // A name may hold a comma, so the list is split only after a weight.
      text.split(/(?<==[\d.]+),/).map((pair) => /^\s*(.+)=(.*)$/.exec(pair)?.slice(1) ?? [pair, ""]),
    );
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" ? parse(value) : value)),
    v.record(
      v.string(),
      numeric(message, parseNumber, (weight) => weight >= 0 && weight < Infinity),
      message,
    ),
  );
}
