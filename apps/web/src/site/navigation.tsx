"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { sitePath } from "./paths.ts";

const PAGES = [
  { path: "/", name: "Type" },
  { path: "/explore/", name: "Explore" },
  { path: "/model/", name: "Model" },
] as const;

/** Plain links: prefetching would load the chart code of the other pages into the typing page. */
export function Navigation(): ReactNode {
  const current = usePathname();
  return (
    <nav aria-label="Site">
      {PAGES.map(({ path, name }) => (
        <a key={path} href={sitePath(path)} aria-current={path === current ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
