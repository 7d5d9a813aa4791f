import { SPACE } from "../input/blocks.ts";
import type { Block } from "../input/index.ts";
import { SeenLines } from "../input/line-hash.ts";
import { splitLines } from "../input/lines.ts";

/** Of the lines that are not blank, each without the blanks around it. */
export interface LineSurvey {
  lines: number;
  characters: number;
  longestLine: number;
  spaceSeparatedWords: number;
  /** Lines seen earlier in the same source. */
  repeats: number;
  /** First copies in this source of a line from an earlier one. */
  repeatsFromElsewhere: number;
  /** For each block, whether it is a piece of a huge line that goes on in the next. */
  unfinished: boolean[];
}

/** Measures the raw text as it is read. Sources arrive one after another. */
export class LineSurveyor {
  readonly #surveys: LineSurvey[] = [];
  readonly #seenAnywhere = new SeenLines();
  #seenHere = new SeenLines();
  #source = 0;
  /** The characters in the earlier pieces of a huge line. */
  #carried = 0;

  surveyOf(source: number): LineSurvey {
    this.#surveys[source] ??= {
      lines: 0,
      characters: 0,
      longestLine: 0,
      spaceSeparatedWords: 0,
      repeats: 0,
      repeatsFromElsewhere: 0,
      unfinished: [],
    };
    return this.#surveys[source];
  }

  add({ source, bytes }: Block): void {
    if (source !== this.#source) {
      this.#source = source;
      this.#seenHere = new SeenLines();
      this.#carried = 0;
    }
    const survey = this.surveyOf(source);
    const { starts, ends, lineEnds } = splitLines(Buffer.from(bytes.buffer, 0, bytes.length));
    const view = new DataView(bytes.buffer);
    survey.unfinished.push(lineEnds < starts.length);
    for (let line = 0; line < starts.length; line++) {
      const carried = this.#carried;
      const start = carried > 0 ? 0 : starts[line];
      const end = ends[line];
      const characters = measure(bytes, start, end, survey);
      survey.longestLine = Math.max(survey.longestLine, carried + characters);
      this.#carried = line === lineEnds ? carried + characters : 0;
      if (carried > 0 || start === end) continue;
      survey.lines++;
      if (!this.#seenHere.add(view, start, end)) survey.repeats++;
      else if (!this.#seenAnywhere.add(view, start, end)) survey.repeatsFromElsewhere++;
    }
  }
}

/** Adds a span's characters and words to the survey, and returns its characters. */
function measure(bytes: Uint8Array, start: number, end: number, survey: LineSurvey): number {
  let characters = 0;
  let words = 0;
  for (let at = start, inWord = 0; at < end; at++) {
    const byte = bytes[at];
    const solid = +(byte > SPACE);
    // Every character has exactly one byte that is not of the form 10xxxxxx.
    characters += +((byte & 0xc0) !== 0x80);
    words += solid & ~inWord;
    inWord = solid;
  }
  survey.characters += characters;
  survey.spaceSeparatedWords += words;
  return characters;
}
