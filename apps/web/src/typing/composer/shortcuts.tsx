import { shortcutModifier } from "@foreword/textbox";
import { type ReactNode, useEffect, useState } from "react";

export function Shortcuts(): ReactNode {
  // The page is built ahead of time, before the keyboard is known.
  const [modifier, setModifier] = useState("Alt");
  useEffect(() => setModifier(shortcutModifier()), []);
  return (
    <p id="shortcuts" className="shortcuts note">
      <span>
        <kbd>Tab</kbd> takes the best word.
      </span>{" "}
      <span>
        <kbd>{modifier}</kbd> <kbd>2</kbd> takes the second, and so on.
      </span>{" "}
      <span>
        <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the box.
      </span>
    </p>
  );
}
