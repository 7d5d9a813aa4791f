import { fileWith } from "@foreword/testing";
import { normalizeWord, Tokenizer } from "@foreword/text";
import { expect, test } from "vitest";
import { loadDictionary, stemmer, stopWords, tokenizerSettings } from "./index.ts";

async function clean(text, options = {}) {
  const sentences = new Tokenizer(await tokenizerSettings(options)).sentences(text);
  return sentences.map((tokens) => tokens.join(" ")).join(" | ");
}

test.each([
  ["en_US", "Ask Dr. Lee. I said no. We sat. Bye", "ask dr lee . | i said no . | we sat . | bye"],
  ["de_DE", "Es kostet ca. zehn Euro. Gut", "es kostet ca zehn euro . | gut"],
  ["fi_FI", "Ota esim. omena. Hyvä", "ota esim omena . | hyvä"],
  ["ru_RU", "Живу на ул. Мира. Да", "живу на ул мира . | да"],
  ["fr_FR", "Il pleut. Déjà", "il pleut . | déjà"],
])("%s knows where its sentences end", async (locale, text, expected) => {
  expect(await clean(text, { locale })).toBe(expected);
});

test.each([
  [
    "en_GB",
    "Fucking bullshit bitches faggot",
    "gay lesbian jew black assess class cocktail sex hell hoe shiite",
  ],
  ["de", "Arschloch beschissenen Scheiße", "schwul jude dick marsch"],
  ["fi_FI", "vittu paskalla perkeleen", "homo kuusi pilli"],
  ["ru-RU", "хуй заебал ёбаный ебаный", "гей еврей хлеб сук"],
])("%s blocks profanity and slurs but not ordinary or identity words", async (locale, blocked, kept) => {
  expect(await clean(blocked, { locale })).toMatch(/^(<gap> ?)+$/);
  expect(await clean(kept, { locale })).toBe(kept);
});

test.each(["en_US", "de_DE", "fi_FI", "ru_RU"])("every listed %s word is one token", async (locale) => {
  const { abbreviations, blockedWords } = await tokenizerSettings({ locale });
  const withoutWildcards = blockedWords.map((entry) => entry.replace(/^\*|\*$/g, ""));
  const listed = [...abbreviations, ...withoutWildcards, ...(await stopWords(locale))];
  expect(listed.filter((word) => !/^[\p{L}']+$/u.test(word) || word !== normalizeWord(word))).toEqual([]);
});

test("a user's profanity list replaces the locale's, however it was saved", async () => {
  const profanity = fileWith(
    Buffer.from('\ufeff# mine\r\nDarn\r\n\r\n"heck", drat\r\ngood grief', "utf16le"),
  );
  expect(await clean("darn darning heck drat good shit", { profanity })).toMatch(
    /^<gap> darning (<gap> )+good shit$/,
  );
  expect(await clean("oh shit", { profanity: false })).toBe("oh shit");
});

test("contractions expand, but a possessive is not 'is'", async () => {
  const text = "I’m sure it's Tom's and we won't";
  expect(await clean(text, { expandContractions: true })).toBe("i am sure it is tom's and we will not");
});

test("ordinals, symbols and abbreviations are spelled out", async () => {
  const text = "Mr. Li & Co came 1st, 2nd, 12th, 23rd";
  expect(await clean(text, { spellOut: true, keepPunctuation: false })).toBe(
    "mister li and co came first second twelfth twenty third",
  );
});

test("the locale decides which script is foreign", async () => {
  expect(await clean("tea чай", { removeForeign: true })).toBe("tea <gap>");
  expect(await clean("tea чай", { removeForeign: true, locale: "uk" })).toBe("<gap> чай");
});

test.each([
  ["en_US", "the owl isn't here", "owl", ["running", "runs"]],
  ["de_DE", "die eule ist nicht hier", "eule", ["häuser", "hauses"]],
  ["fi_FI", "se pöllö ei ole siinä", "pöllö", ["talossa", "talosta"]],
  ["ru_RU", "эта сова не здесь", "сова", ["книгами", "книги"]],
])("%s has stop words and a stemmer", async (locale, text, expected, [form, otherForm]) => {
  expect(await clean(text, { locale, removeStopWords: true })).toBe(expected);
  const stem = await stemmer(locale);
  expect(stem(form)).toBe(stem(otherForm));
  expect(stem(form)).not.toBe(stem(expected));
});

test("an option that a locale cannot honour is refused", async () => {
  await expect(clean("", { locale: "fr", removeStopWords: true })).rejects.toThrow(/not available for fr_FR/);
  await expect(stemmer("fr")).rejects.toThrow(/no stemmer/);
  await expect(clean("", { locale: "German" })).rejects.toThrow(/is not a locale/);
});

test("a dictionary is CMUdict or the first column of a list", async () => {
  const cmudict = await loadDictionary("cmudict");
  expect(["owl", "don't", "zorblat"].map((word) => cmudict.has(word))).toEqual([true, true, false]);
  const list = await loadDictionary(fileWith(";;; note\nOWL  AW1 L\nmice,12\ncouldn’t\nhunt/DGS\n"));
  expect([...list]).toEqual(["owl", "mice", "couldn't", "hunt"]);
});
