import { type Report, reportSubject } from "@foreword/charts";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readFigures } from "../../explore/read-figures.ts";
import { ReportView } from "../../explore/report-view.tsx";

export const metadata: Metadata = { title: "Explore" };

export default function ExplorePage(): ReactNode {
  const report = readFigures<Report>("report.json");
  return (
    <>
      <h1>Explore the corpus</h1>
      <p className="lede" style={{ overflowWrap: "anywhere" }}>
        {report ? `The text behind the model: ${reportSubject(report)}.` : "This model came with no report."}{" "}
        For a report on your own text, run <code>foreword explore</code>.
      </p>
      {report && <ReportView report={report} />}
    </>
  );
}
