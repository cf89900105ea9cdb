// Puzzles in the forms that callers have them, to the text that the module reads, and back.
import { toJson } from "./module.js";
import type { Puzzle } from "./types.js";

/** Whether this is a list of puzzles, and not the cells or the rows of one. */
export function isMany(given: unknown, size: unknown): given is readonly unknown[] {
  if (!Array.isArray(given)) return false;
  const [first] = given;
  const cells = Number(size ?? 9) ** 2;
  const isRow = Array.isArray(first) && first.length !== cells && !Array.isArray(first[0]);
  return typeof first !== "number" && !isRow;
}

const isDigit = (cell: unknown): boolean => Number.isInteger(cell) && (cell as number) >>> 0 <= 9;
const isNine = (row: unknown): boolean => Array.isArray(row) && row.length === 9;

/** The reader takes JSON too, but a line of 81 digits many times faster. */
function lineOf(puzzle: unknown[]): string | undefined {
  const cells = isNine(puzzle) && puzzle.every(isNine) ? [].concat(...(puzzle as [])) : puzzle;
  const line = cells.length === 81 && cells.every(isDigit) ? cells.join("") : "";
  return line.length === 81 ? line : undefined;
}

export function textOf(puzzle: unknown): string {
  if (typeof puzzle === "string") return puzzle;
  if (!Array.isArray(puzzle)) return toJson(puzzle) ?? "";
  // A bare array could pass for text, in which 12 is two pencil marks.
  return lineOf(puzzle) ?? toJson({ puzzle });
}

/** A grid as numbers, in the shape of its puzzle, if that was numbers. */
export function inFormOf(puzzle: unknown, line: string): Puzzle {
  if (!Array.isArray(puzzle)) return line;
  const cells = Array.from(line, (symbol) => Number.parseInt(symbol, 36) || 0);
  const side = puzzle.length;
  if (cells.length === side) return cells;
  return puzzle.map((_, row) => cells.slice(side * row, side * (row + 1)));
}
