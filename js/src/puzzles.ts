// Puzzles in the forms that callers have them, to the text that the module reads, and back.
import { callForText } from "./module.js";
import { shown } from "./options.js";
import type { Puzzle } from "./types.js";

/** So many puzzles fill the engine's lanes, in under 128 KB: V8 is slow to allocate more text. */
const STRETCH = 1536;

const isRow = (item: unknown): boolean =>
  Array.isArray(item) && item.length !== 81 && !Array.isArray(item[0]);

/** Whether this is a list of puzzles, and not the cells or the rows of one. */
function isMany(given: unknown): given is readonly Puzzle[] {
  return Array.isArray(given) && typeof given[0] !== "number" && !isRow(given[0]);
}

function cellsOf(puzzle: unknown[]): unknown[] {
  if (!Array.isArray(puzzle[0])) {
    if (puzzle.length === 81) return puzzle;
    throw new RangeError(`a puzzle has 81 cells, not ${puzzle.length}`);
  }
  if (puzzle.length !== 9) throw new RangeError(`a puzzle has 9 rows, not ${puzzle.length}`);
  return Array.from(puzzle).flatMap((row, index) => {
    if (Array.isArray(row) && row.length === 9) return Array.from(row);
    throw new RangeError(`row ${index + 1} is ${shown(row)}, but a row has 9 cells`);
  });
}

export function textOf(puzzle: unknown): string {
  if (typeof puzzle === "string") {
    if (puzzle.includes("\0")) throw new Error("the text holds a NUL character");
    return puzzle;
  }
  if (!Array.isArray(puzzle)) {
    throw new TypeError(`a puzzle is a string or an array of numbers, not ${shown(puzzle)}`);
  }
  const digits = Array.from(cellsOf(puzzle), (cell, i) => {
    if (typeof cell === "number" && Number.isInteger(cell) && cell >= 0 && cell <= 9) return cell;
    const place = `r${Math.floor(i / 9) + 1}c${(i % 9) + 1}`;
    throw new RangeError(`${place} holds ${shown(cell)}, but a cell is a number from 0 to 9`);
  });
  return digits.join("");
}

/** What `take` gives for the puzzles from `first` up to `end`. An error names its puzzle. */
function numbered<Result>(
  puzzles: readonly unknown[],
  first: number,
  end: number,
  take: (puzzle: unknown) => Result,
): Result[] {
  const results: Result[] = [];
  try {
    for (let i = first; i < end; i++) results.push(take(puzzles[i]));
  } catch (error) {
    (error as Error).message = `puzzle ${first + results.length}: ${(error as Error).message}`;
    throw error;
  }
  return results;
}

/** For work that gains nothing from a batch. */
export function oneByOne<Answer>(
  given: unknown,
  take: (puzzle: unknown) => Answer,
): Answer | Answer[] {
  return isMany(given) ? numbered(given, 0, given.length, take) : take(given);
}

export function textOfMany(puzzles: readonly unknown[], first = 0, end = puzzles.length): string {
  return numbered(puzzles, first, end, textOf).join("\0");
}

/** The module's answer for one puzzle, or its answers for a list. */
export function answer<Answer>(
  name: string,
  given: unknown,
  options?: object,
  parse: (text: string) => Answer[] = JSON.parse,
): Answer | Answer[] {
  if (!isMany(given)) return parse(callForText(name, textOf(given), options))[0] as Answer;
  const answers: Answer[] = [];
  for (let first = 0; first < given.length; first += STRETCH) {
    const input = textOfMany(given, first, Math.min(first + STRETCH, given.length));
    answers.push(...parse(callForText(name, input, { ...options, first })));
  }
  return answers;
}

function inFormOf(puzzle: unknown, line: string): Puzzle | null {
  if (line === "") return null;
  if (!Array.isArray(puzzle)) return line;
  const cells = Array.from(line, (cell) => Number(cell) || 0);
  return puzzle.length === 81 ? cells : puzzle.map((_, row) => cells.slice(9 * row, 9 * row + 9));
}

/** The same where the answers are grids, each of which takes the form of its puzzle. */
export function answerWithGrids(name: string, given: unknown): unknown {
  const lines = answer(name, given, undefined, (text) => text.split("\n"));
  if (!Array.isArray(lines)) return inFormOf(given, lines);
  return lines.map((line, i) => inFormOf((given as unknown[])[i], line));
}
