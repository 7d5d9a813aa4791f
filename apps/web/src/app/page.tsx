import type { ReactNode } from "react";

export default function TypingPage(): ReactNode {
  return <h1>Start a sentence. Foreword finds the next word.</h1>;
}
