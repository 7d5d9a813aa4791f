"use client";

import { swap } from "@foreword/charts";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import "@foreword/charts/charts.css";

/** Holds what the chart code draws, which knows nothing of React. It redraws when `draw` changes. */
export function Drawn({ draw }: { draw: () => HTMLElement }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (holder.current) swap(holder.current, draw());
  }, [draw]);
  return <div ref={holder} />;
}
