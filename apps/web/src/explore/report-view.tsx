"use client";

import { type Report, renderReport } from "@foreword/charts";
import { type ReactNode, useCallback } from "react";
import { Drawn } from "./drawn.tsx";

export function ReportView({ report }: { report: Report }): ReactNode {
  return <Drawn draw={useCallback(() => renderReport(report), [report])} />;
}
