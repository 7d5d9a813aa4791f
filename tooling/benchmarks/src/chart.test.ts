import { expect, test } from "vitest";
import { accuracyChart } from "./chart.ts";

test("the chart is a stand-alone SVG that gives each model's score", () => {
  const backoff = [
    { bytes: 4.95e5, score: 17.5 },
    { bytes: 7e7, score: 20.75 },
  ];
  const svg = accuracyChart(backoff, { bytes: 5e6, score: 21.25 }, "Score");
  expect(svg).toMatch(/^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  for (const label of ["17.50", "20.75", "Shipped model, 21.25", "Model file, MB", ">0.5<", ">5<", ">50<"])
    expect(svg).toContain(label);
});
