"use client";

import { type Figure, grid } from "@foreword/charts";
import type { Comparison } from "@foreword/comparison";
import type { Evaluation } from "@foreword/evaluation";
import type { ReactNode } from "react";
import { Drawn } from "../explore/drawn.tsx";
import { accuracyFigure, networkFigures } from "./accuracy-figures.ts";
import { comparisonFigures } from "./comparison-figures.ts";
import type { ModelFacts } from "./facts.ts";
import { bytesFigure, ngramsFigure, sourcesFigure } from "./size-figures.ts";

// A figure holds functions, so it cannot be sent from the build: its data is, and it is made here.

function Figures({ of }: { of: Figure[] }): ReactNode {
  return <Drawn draw={() => grid(of)} />;
}

export function SizeCharts({ facts }: { facts: ModelFacts }): ReactNode {
  return <Figures of={[ngramsFigure(facts), bytesFigure(facts)]} />;
}

export function SourcesTable({ facts }: { facts: ModelFacts }): ReactNode {
  return <Figures of={[sourcesFigure(facts)]} />;
}

export function AccuracyCharts({ evaluations }: { evaluations: Evaluation[] }): ReactNode {
  return <Figures of={evaluations.map(accuracyFigure)} />;
}

export function NetworkCharts({ evaluations }: { evaluations: Evaluation[] }): ReactNode {
  return <Figures of={evaluations.flatMap(networkFigures)} />;
}

export function ComparisonCharts({ comparison }: { comparison: Comparison }): ReactNode {
  return <Figures of={comparisonFigures(comparison)} />;
}
