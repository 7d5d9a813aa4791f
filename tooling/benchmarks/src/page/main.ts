import { page } from "../page.ts";
import { targetTable, toMarkdown } from "../report.ts";

// The page's figures alone, which need no corpus.
const { tables, targets, skipped } = await page();
process.stdout.write(
  toMarkdown({ tables: targets.length > 0 ? [...tables, targetTable(targets)] : [], skipped }),
);
