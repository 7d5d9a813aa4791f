import type { Detail, FileReport, Report } from "@foreword/corpus";
import { joinWithAnd, plural } from "../parts/format.ts";

/** What the reader can choose to look at: the whole corpus, then each file. A lone file is the whole. */
export function scopesOf({ files, total }: Report): FileReport[] {
  return files.length > 1 ? [total, ...files] : [{ ...total, name: files[0].name }];
}

export function hasDetail(scope: FileReport): scope is FileReport & { detail: Detail } {
  return scope.detail !== undefined;
}

/** The files by name, or by number when they are many. */
export function reportSubject({ files }: Report): string {
  return files.length > 4 ? plural(files.length, "file") : joinWithAnd(files.map(({ name }) => name));
}
