import type { ReactNode } from "react";

/** Something that went wrong, if anything did. */
export function Problem({ children }: { children: string | false | undefined }): ReactNode {
  return children ? (
    <p className="problem" role="alert">
      {children}
    </p>
  ) : null;
}
