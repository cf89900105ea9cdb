// The records of a file, of any kind.
import { call } from "../module.js";

export interface PuzzleRecord {
  line: number;
  label: string;
  /** One line that every job takes, with `size`: cells in their own alphabet, marks, or a link. */
  puzzle: string;
  /** A character for each cell, of 1 to 9 and A to P whatever the puzzle's alphabet. */
  givens: string;
  /** A character for each cell and digit, if the puzzle has pencil marks of its own. */
  candidates?: string;
  size: number;
  /** Such as "jigsaw" and "killercage". Empty if it has only boxes. */
  rules: string[];
  /** The setter's own text. */
  title: string;
  /** Prose and drawings that may state a rule which no solver can read. */
  passedOver: string;
  /** Its cells or pencil marks, if the rules that were read make it a classic puzzle. */
  classic?: string;
  /** What the player of a saved game has written, in the forms of `givens` and `candidates`. */
  entries?: string;
  marks?: string;
  problem?: undefined;
}

/** An entry of a file: a puzzle, or the reader's own words for why it is none. */
export type FileRecord =
  PuzzleRecord | { line: number; label: string; puzzle?: undefined; problem: string };

export interface Records {
  records: FileRecord[];
  /** There are more records than were asked for. */
  more: boolean;
  /** Why nothing could be read beyond these records, or why there are none. */
  failure?: string;
}

const MOST_RECORDS = 1000;
const MOST_BYTES = 16 << 20;

/** Each size that is tried reads this much again. */
const MOST_BYTES_TO_SIZE = 1 << 17;

/**
 * The first records of text or of a file's bytes, in any layout and encoding that the command reads.
 * Plain text that holds no 9 × 9 may hold puzzles of another size.
 */
export function read(content: string | Uint8Array, most = MOST_RECORDS): Records {
  const found = call<Records>("read", content, { most });
  const hasPuzzle = found.records.some(({ puzzle }) => puzzle);
  if (hasPuzzle) return found;
  const size = call<number>("size", content.slice(0, MOST_BYTES_TO_SIZE));
  return size ? call("read", content, { most, size }) : found;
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
