import type { Suggestion } from "@foreword/predictor";
import { wordInProgress } from "@foreword/text";
import { attachTextbox, type SuggestionSource, type Textbox } from "@foreword/textbox";
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { engine } from "../engine/connection.ts";
import { keepDraft, MASK, savedDraft } from "./draft.ts";
import { LookAhead } from "./look-ahead.ts";
import { WordFeed } from "./word-feed.ts";

/** More than the predictor reads, so that a key press costs the same however long the text is. */
const CONTEXT_LENGTH = 8000;
/** The panels follow the suggestions closely between words. Inside a word they wait for a pause, and stay calm. */
const PANEL_DELAY_MS = { betweenWords: 30, inWord: 200 };

/** The text before the caret, and what is suggested there. */
export interface Typed {
  text: string;
  suggestions: Suggestion[];
}

export interface TextboxEvents {
  onTyped(typed: Typed): void;
  /** Words that the user has finished writing, with the text that precedes them. */
  onWords(text: string, before: string): void;
}

interface Attached {
  area: RefObject<HTMLTextAreaElement | null>;
  bar: RefObject<HTMLDivElement | null>;
  phraseBar: RefObject<HTMLDivElement | null>;
  parts: { box: Textbox<Suggestion>; feed: WordFeed; ahead: LookAhead } | undefined;
  keystrokesSaved: number;
  draftNotice: string | undefined;
}

export const recent = (text: string): string => text.slice(-CONTEXT_LENGTH);

/** Binds the textarea. React holds neither its text nor its suggestions, so no key press waits for a render. */
export function useTextbox(events: TextboxEvents): Attached {
  const area = useRef<HTMLTextAreaElement>(null);
  const bar = useRef<HTMLDivElement>(null);
  const phraseBar = useRef<HTMLDivElement>(null);
  const [parts, setParts] = useState<Attached["parts"]>();
  const [keystrokesSaved, setKeystrokesSaved] = useState(0);
  const [draftNotice, setDraftNotice] = useState<string>();
  const onTyped = useEffectEvent(events.onTyped);
  const onWords = useEffectEvent(events.onWords);

  useEffect(() => {
    const textarea = area.current;
    if (!textarea || !bar.current || !phraseBar.current) return;
    const mounted = new AbortController();
    const draft = savedDraft();
    // Someone quick may have begun typing before this script arrived.
    if (draft) textarea.value = textarea.value ? `${draft.trimEnd()} ${textarea.value}` : draft;
    if (draft.includes(MASK)) setDraftNotice(`${MASK} marks a password-like word, which was not saved.`);
    const unsaved = "This browser's storage is full or refused, so this text will not survive a reload.";
    keepDraft(textarea, (saved) => setDraftNotice(saved ? undefined : unsaved), mounted.signal);

    let panelTimer: number | undefined;
    const ahead = new LookAhead((text, endings, k) => engine().suggest(recent(text), endings, k));
    const source: SuggestionSource<Suggestion> = {
      suggest: (text, { k }) => ahead.suggest(text, k),
      phrase: (text) => engine().phrase(recent(text)),
    };
    const box = attachTextbox(textarea, source, {
      bar: bar.current,
      phraseBar: phraseBar.current,
      onAccept: (accepted) => setKeystrokesSaved((count) => count + accepted.keystrokesSaved),
      onSuggestions(suggestions, { before, after }) {
        if (!before && !after) setKeystrokesSaved(0);
        clearTimeout(panelTimer);
        const delay = wordInProgress(before) ? PANEL_DELAY_MS.inWord : PANEL_DELAY_MS.betweenWords;
        panelTimer = window.setTimeout(() => onTyped({ text: recent(before), suggestions }), delay);
      },
    });
    setParts({
      box,
      ahead,
      feed: new WordFeed(textarea, (text, before) => onWords(text, before), mounted.signal),
    });
    return () => {
      clearTimeout(panelTimer);
      mounted.abort();
      box.detach();
    };
  }, []);

  return { area, bar, phraseBar, parts, keystrokesSaved, draftNotice };
}
