import { type ReactNode, useRef } from "react";

interface Props {
  name: string;
  words: { word: string; count?: number }[];
  /** What pressing a word does, as the start of its button's name. */
  verb: string;
  onPress(word: string): void;
}

/** Words that each leave the list when pressed. */
export function WordList({ name, words, verb, onPress }: Props): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  function press(word: string): void {
    // The button is about to go, and the keyboard's place should not go with it.
    list.current?.focus({ preventScroll: true });
    onPress(word);
  }
  return (
    <ul ref={list} className="word-list" aria-label={name} tabIndex={-1}>
      {words.map(({ word, count }) => (
        <li key={word}>
          <button type="button" className="button" aria-label={`${verb} ${word}`} onClick={() => press(word)}>
            {word}
            {count !== undefined && count > 1 && <small>{Math.round(count)}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}
