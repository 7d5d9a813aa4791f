import type { ReactNode } from "react";
import { sitePath } from "../site/paths.ts";

export default function NotFound(): ReactNode {
  return (
    <>
      <h1>No such page</h1>
      <p className="lede">
        Check the address, or <a href={sitePath("/")}>start typing</a>.
      </p>
    </>
  );
}
