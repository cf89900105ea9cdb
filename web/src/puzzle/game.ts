// What a player writes in the cells. A digit never strikes a mark: it hides those that it rules
// out, so they come back when it is erased.
import { type Cell, cellsOf } from "@board/position.js";
import type { PuzzleRecord } from "nonet/internal";

/** For each cell, those that must differ from it. */
type Peers = number[][];

/** A mark, in the centre, is one of all a cell's candidates. A note, in a corner, claims nothing. */
export type Pencil = "marks" | "notes";

export const digitsTo = (side: number): number[] => Array.from({ length: side }, (_, i) => i + 1);

/** The givens, and the marks of the cells that the puzzle itself restricts. */
export function startOf({ size, givens, candidates }: PuzzleRecord): Cell[] {
  return cellsOf({ side: size }, givens, "", candidates).map((content) => {
    const restricted = !content.digit && content.marks.length < size;
    return { ...content, marks: restricted ? content.marks : [], notes: [] };
  });
}

export const isSeen = (cells: Cell[], peers: Peers, at: number, digit: number): boolean =>
  !!peers[at]?.some((peer) => cells[peer]?.digit === digit);

/** The cells as they are shown: without the marks and notes that a digit rules out. */
export const visible = (cells: Cell[], peers: Peers): Cell[] =>
  cells.map((content, cell) => {
    const stands = (mark: number): boolean => !content.digit && !isSeen(cells, peers, cell, mark);
    return {
      ...content,
      marks: content.marks.filter(stands),
      notes: content.notes?.filter(stands),
    };
  });

function changed(cells: Cell[], at: number, change: Partial<Cell>): Cell[] {
  const content = cells[at];
  return !content || content.given ? cells : cells.with(at, { ...content, ...change });
}

export const put = (cells: Cell[], at: number, digit: number): Cell[] =>
  changed(cells, at, { digit });

/** The same digit again rubs it out. */
export const enter = (cells: Cell[], at: number, digit: number): Cell[] =>
  put(cells, at, cells[at]?.digit === digit ? 0 : digit);

export function toggle(cells: Cell[], at: number, pencil: Pencil, digit: number): Cell[] {
  const old = cells[at]?.[pencil] ?? [];
  const next = old.includes(digit) ? old.filter((other) => other !== digit) : [...old, digit];
  return changed(cells, at, { [pencil]: next.sort((a, b) => a - b) });
}

export function strike(cells: Cell[], at: number, digit: number): Cell[] {
  const without = (digits: number[] = []): number[] => digits.filter((other) => other !== digit);
  return changed(cells, at, { marks: without(cells[at]?.marks), notes: without(cells[at]?.notes) });
}

/** The entry goes first, and then what was under it. */
export const erase = (cells: Cell[], at: number): Cell[] =>
  changed(cells, at, cells[at]?.digit ? { digit: 0 } : { marks: [], notes: [] });

/** What the puzzle alone allows in a cell. Entries may be wrong, so they only hide some of these. */
export function allowedIn(start: Cell[], peers: Peers, at: number): number[] {
  const own = start[at]?.marks ?? [];
  const digits = own.length > 0 ? own : digitsTo(Math.sqrt(start.length));
  return digits.filter((digit) => !isSeen(start, peers, at, digit));
}

/** Gives its candidates to each cell that shows no marks. */
export function fillMarks(cells: Cell[], start: Cell[], peers: Peers): Cell[] {
  const shown = visible(cells, peers);
  return cells.map((content, cell) => {
    const marked = (content.digit ? content : shown[cell])?.marks.length;
    return content.given || marked ? content : { ...content, marks: allowedIn(start, peers, cell) };
  });
}

/** Only then are marks all of the candidates. Until then they are notes. */
export const hasAllMarks = (shown: Cell[]): boolean =>
  shown.every(({ digit, marks }) => digit > 0 || marks.length > 0);

export const isFull = (cells: Cell[]): boolean => cells.every(({ digit }) => digit > 0);

export const digitsIn = (cells: Cell[]): number[] => cells.map(({ digit }) => digit);

/** The sets of `count` of the rising `digits` that add up to `total`, smallest first. */
export function* combinations(
  total: number,
  count: number,
  digits: number[],
): Generator<number[], void> {
  const sum = (some: number[]): number => some.reduce((a, b) => a + b, 0);
  if (count === 0 && total === 0) yield [];
  if (count <= 0 || count > digits.length) return;
  if (total < sum(digits.slice(0, count)) || total > sum(digits.slice(-count))) return;
  for (const [i, first] of digits.entries()) {
    for (const rest of combinations(total - first, count - 1, digits.slice(i + 1))) {
      yield [first, ...rest];
    }
  }
}
