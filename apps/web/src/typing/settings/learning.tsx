import type { ReactNode } from "react";
import { Problem } from "../problem.tsx";
import type { Preferences } from "../state/preferences.ts";
import type { DictionaryState } from "../state/use-dictionary.ts";
import { LearnedWords } from "./learned-words.tsx";

interface Props {
  learning: Preferences["learning"];
  dictionary: DictionaryState;
  onSwitch(learning: "on" | "off"): void;
}

export function Learning({ learning, dictionary, onSwitch }: Props): ReactNode {
  const isOn = learning === "on";
  return (
    <section className="card panel" aria-labelledby="learning">
      <h2 id="learning">Your own words</h2>
      <label className="setting">
        Learn across visits
        <input
          type="checkbox"
          role="switch"
          checked={isOn}
          aria-checked={isOn}
          onChange={() => onSwitch(isOn ? "off" : "on")}
        />
      </label>
      <p className="note">
        {isOn
          ? "Words and pairs that you type are kept in this browser only. Passwords, numbers and addresses never are."
          : "Foreword picks up names from the text in the box, and forgets them with it. Switch this on to keep them, or to import your writing."}
      </p>
      <Problem>{dictionary.problem}</Problem>
      {learning !== "never" && <LearnedWords dictionary={dictionary} canImport={isOn} />}
    </section>
  );
}
