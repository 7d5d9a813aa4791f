import { allocateIds, type Ids } from "../token-stream.ts";

/** A row's size in bytes is a multiple of this, so that it is copied in whole words: usually just two. */
const ROW_STEP = 8;

/** An occurrence of an n-gram is a row: the ids that follow its first word. Offsets count ids. */
export class Rows {
  readonly ids: Ids;
  readonly bytes: DataView;

  constructor(ids: Ids) {
    this.ids = ids;
    this.bytes = new DataView(ids.buffer, ids.byteOffset, ids.byteLength);
  }
}

/** The ids in a row that must hold `columns` of them, each below `size`. */
export function paddedWidth(size: number, columns: number): number {
  const perStep = ROW_STEP / allocateIds(size, 0).BYTES_PER_ELEMENT;
  return Math.ceil(columns / perStep) * perStep;
}

export function copyRow(source: DataView, from: number, target: DataView, to: number, bytes: number): void {
  let done = 0;
  do {
    target.setInt32(to + done, source.getInt32(from + done, true), true);
    target.setInt32(to + done + 4, source.getInt32(from + done + 4, true), true);
    done += ROW_STEP;
  } while (done < bytes);
}
