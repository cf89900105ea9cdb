// Files in, and layouts, pictures and sheets out.
import { call } from "../module.js";
import { textOf, textOfMany } from "../puzzles.js";

/** An entry of a file: a puzzle, or the reader's own words for why it is none. */
export type FileRecord = { line: number; label: string } & (
  | {
      /** One line, of 81 cells or, if it has pencil marks, of 729. */
      puzzle: string;
      /** Always 81 cells. */
      givens: string;
      /** What the player of a saved game has written: 81 characters, and 729. */
      entries?: string;
      marks?: string;
      problem?: undefined;
    }
  | { puzzle?: undefined; givens?: undefined; problem: string }
);

export interface Records {
  records: FileRecord[];
  /** There are more records than were asked for. */
  more: boolean;
  /** Why nothing could be read beyond these records, or why there are none. */
  failure?: string;
}

const MOST_RECORDS = 1000;
const MOST_BYTES = 16 << 20;

/** The first records of text or of a file's bytes, in any layout and encoding that the command reads. */
export function read(content: string | Uint8Array, most = MOST_RECORDS): Records {
  return call("read", content, { most });
}

/** The same for a file of any size, which may be packed with gzip. Only its start is read. */
export async function readFile(file: Blob, most = MOST_RECORDS): Promise<Records> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const packed = first === 0x1f && second === 0x8b;
  const stream = packed
    ? file.stream().pipeThrough(new DecompressionStream("gzip"))
    : file.stream();
  const reader = stream.getReader();
  const pieces: BlobPart[] = [];
  let failure: string | undefined;
  try {
    for (let size = 0; size <= MOST_BYTES && !failure; ) {
      const { value } = await reader.read();
      if (!value) break;
      pieces.push(value);
      size += value.length;
      if (size > MOST_BYTES) failure = `only the first ${MOST_BYTES >> 20} MB of a file are read`;
    }
    await reader.cancel();
  } catch (error) {
    if (!packed) throw error;
    failure = "the gzip data is damaged or cut short";
  }
  const found = read(new Uint8Array(await new Blob(pieces).arrayBuffer()), most);
  // The last record of a part of a file may be only a part of a record.
  return found.more || !failure
    ? found
    : { records: found.records.slice(0, -1), more: false, failure };
}

/** In the order of the enumeration in <nonet/text.hpp>. */
export const LAYOUTS = ["line", "grid", "rows", "pretty", "marks"] as const;
export type Layout = (typeof LAYOUTS)[number];

export function write(puzzle: string, layout: Layout): string {
  return call("write", textOf(puzzle), { layout: LAYOUTS.indexOf(layout) });
}

/** One picture of all the puzzles. */
export function svg(puzzles: readonly string[]): string {
  return call("svg", textOfMany(puzzles), { first: 0 });
}

export interface SheetOptions {
  perPage?: 1 | 2 | 4 | 6;
}

/** A web page to print, with the answers at the end. */
export function sheets(puzzles: readonly string[], options: SheetOptions = {}): string {
  return call("sheets", textOfMany(puzzles), { ...options, first: 0 });
}
