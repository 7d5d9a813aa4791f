import { expect, test } from "vitest";
import { arpaText, OWLS } from "../test/arpa-text.ts";
import { ArpaParser } from "./parser.ts";

function parse(text) {
  const parser = new ArpaParser("owls.arpa");
  for (const line of text.split("\n")) parser.push(line);
  const { tokens, table, skipped } = parser.finish();
  return { tokens, levels: table.levels.filter(({ size }) => size > 0), skipped };
}

test.each([
  ["padded counts", OWLS.replace(/ngram (\d)=/g, "ngram  $1 =      ")],
  ["no blank lines", OWLS.replaceAll("\n\n", "\n")],
  ["tabs and trailing blanks", OWLS.replace(/^(-[\d.]+) (.*)$/gm, "$1\t$2 \t")],
  ["a preamble and a postscript", `# Made by hand\nngram 1=5\n\n${OWLS}Thank you.\n`],
  ["exponents and infinity", OWLS.replace("-0.05", "-5e-2").replace("-99", "-inf")],
  ["a probability of 1 for <s>", OWLS.replace("-99 <s>", "0 <s>")],
  ["a backoff after </s>", OWLS.replace("-0.7 </s>", "-0.7 </s> -2")],
  ["capital sentence marks", OWLS.replaceAll("s>", "S>")],
  ["an empty order with no heading", OWLS.replace("ngram 3=2", "ngram 3=2\nngram 4=0")],
])("a file with %s reads as the plain one does", (_, text) => {
  expect(text).not.toBe(OWLS);
  expect(parse(text)).toEqual(parse(OWLS));
});

test("n-grams across a sentence boundary are left out", () => {
  const { levels, skipped } = parse(
    arpaText(["-1 <s>", "-1 </s>"], ["-1 <s> <s>", "-1 </s> <s>", "-1 <s> </s>"]),
  );
  expect([skipped, levels[1].size]).toEqual([2, 1]);
});

test.each([
  ["-0.1 owls hunt -0.2", "-0.1 owls", /line 17: expected a log probability, 2 word/],
  ["-0.1 owls hunt -0.2", "one owls hunt", /line 17: "one" is not a possible/],
  ["-0.1 owls hunt -0.2", "0.5 owls hunt", /line 17: "0.5" is not a possible/],
  ["-0.1 owls hunt -0.2", "-0.1 owls hunt NaN", /line 17: "NaN" is not a possible/],
  ["-0.1 owls hunt -0.2", "-0.1 owls \x1b[2J", /line 17: "\?\[2J" is not among the 1-grams/],
  ["-0.1 owls hunt -0.2", "-0.1 <s> owls", /line 17: "<s> owls" is listed twice/],
  ["-0.9 voles", "-0.9 mice", /line 13: "mice" is listed twice/],
  ["ngram 2=5", "ngram 2=4", /line 20: the header promises 4 2-grams but there are more/],
  ["ngram 2=5", "ngram 2=6", /line 22: the header promises 6 2-grams but there are only 5/],
  ["ngram 2=5", "ngram 2=five", /line 3: expected "ngram 2=<count>"/],
  ["ngram 2=5", "ngram 2=99999999999", /line 3: the limits are/],
  ["ngram 3=2", "ngram 3=2\nngram 4=1\nngram 5=1\nngram 6=1\nngram 7=1", /line 8: the highest order/],
  ["\\3-grams:", "\\4-grams:", /line 22: expected \\3-grams:/],
  ["\\end\\", "", /stops before \\end\\/],
  ["\\data\\", "iARPA\n\\data\\", /line 1: .*compile-lm/],
  ["\\data\\", "<html>", /not an ARPA file/],
])("%j changed to %j is refused, with its place", (from, to, message) => {
  expect(() => parse(OWLS.replace(from, to))).toThrow(message);
});
