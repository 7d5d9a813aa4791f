import type { Report } from "@foreword/corpus";
import { policy, script, style } from "../../generated/standalone.js";

/** The report as one HTML document. Its policy allows its own script and style sheet, and no request at all. */
export function reportPage(report: Report): string {
  // With no "<" in it, the data can neither end its element nor open a comment.
  const data = JSON.stringify(report).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Foreword">
<title>Corpus report</title>
<style>${style}</style>
</head>
<body>
<main><h1>Corpus report</h1></main>
<noscript><p>This report draws its charts with JavaScript. Turn it on, or run foreword explore with --json.</p></noscript>
<script type="application/json" id="report">${data}</script>
<!-- Drawn with Observable Plot and D3 (ISC), d3-cloud (BSD-3-Clause) and Papa Parse (MIT). -->
<script>${script}</script>
</body>
</html>
`;
}
