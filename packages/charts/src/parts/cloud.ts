import type { Ngram } from "@foreword/corpus";
import { text } from "@observablehq/plot";
import CloudLayout from "d3-cloud";
import type { Drawing } from "./figure.ts";
import { times } from "./format.ts";
import { INK } from "./palette.ts";
import { plot, shorten } from "./plot.ts";

const SMALLEST = 12;
const WEIGHT = 600;

/** Entries come most frequent first. Those that find no room are left to the table. */
export function cloud(entries: Ngram[]): Drawing {
  return (width, fontFamily) => {
    const height = width < 420 ? 400 : 340;
    const layout = new CloudLayout()
      .size([width, height])
      .overflow(false)
      .random(() => 0.5);
    const most = Math.sqrt(entries[0].count);
    const least = Math.sqrt(entries[entries.length - 1].count);
    // A tie draws every entry at one middling size.
    const weightOf = (count: number): number =>
      most === least ? 0.25 : (Math.sqrt(count) - least) / (most - least);
    const largest = Math.min(48, width / 10);
    const words = entries.flatMap((entry, rank) => {
      const size = SMALLEST + (largest - SMALLEST) * weightOf(entry.count);
      const label = shorten(entry.text, (0.8 * width * SMALLEST) / size, fontFamily);
      const sprite = layout.getSprite(label, { size, font: fontFamily, weight: WEIGHT, padding: 3 });
      const placed = sprite && layout.place(sprite);
      return placed ? [{ ...entry, label, x: placed.x, y: placed.y, size: placed.size, rank }] : [];
    });
    const [top, bottom] = layout.bounds()?.map(({ y }) => y) ?? [0, 0];
    return plot({
      width,
      height: bottom - top + 16,
      marginTop: 0,
      marginRight: 0,
      marginBottom: 0,
      marginLeft: 0,
      x: { axis: null, domain: [-width / 2, width / 2] },
      y: { axis: null, domain: [bottom + 8, top - 8] },
      color: { type: "identity" },
      marks: [
        text(words, {
          x: "x",
          y: "y",
          text: "label",
          fontSize: "size",
          fontWeight: WEIGHT,
          lineAnchor: "bottom",
          fill: ({ rank }) => (rank < 10 ? "var(--accent)" : rank < 35 ? INK : "currentColor"),
          title: (word: Ngram) => `${word.text}: ${times(word.count)}`,
        }),
      ],
    });
  };
}
