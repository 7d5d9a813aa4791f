import type { ChangeEvent, ReactNode } from "react";

interface Props {
  children: string;
  onFile(file: File): void;
}

export function FileButton({ children, onFile }: Props): ReactNode {
  function chosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Emptied, so that choosing the same file again is a change too.
    target.value = "";
    if (file) onFile(file);
  }
  return (
    <label className="button file-button">
      {children}
      <input type="file" className="visually-hidden" onChange={chosen} />
    </label>
  );
}
