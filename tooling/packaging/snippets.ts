import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@foreword/testing/repository";

export interface Snippet {
  /** Its page and line. */
  place: string;
  language: string;
  code: string;
}

/** The fenced code blocks of the manual. */
export function snippets(): Snippet[] {
  const inFolder = (folder: string): string[] =>
    readdirSync(join(REPOSITORY, folder)).map((name) => `${folder}/${name}`);
  const pages = [
    "README.md",
    ...inFolder("docs"),
    ...inFolder("packages").map((folder) => `${folder}/README.md`),
  ];
  return pages
    .filter((page) => page.endsWith(".md") && existsSync(join(REPOSITORY, page)))
    .flatMap((page) => {
      const text = readFileSync(join(REPOSITORY, page), "utf8").replaceAll("\r\n", "\n");
      return [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
        place: `${page}:${text.slice(0, index).split("\n").length}`,
        language,
        code,
      }));
    });
}
