// A game in progress: what the player has written, and how that changes.
import { type Cell, cellsOf, sees } from "@board/position.js";
import { load, type Slot, save } from "../shell/storage";
import { CLASSIC } from "../ui/classic";

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** 81 characters and 729, as `hint` takes them. */
export interface Position {
  entries: string;
  marks: string;
}

export interface Game {
  puzzle: string;
  givens: string;
  /** For undo and redo. */
  history: Position[];
  at: number;
}

const MOST_POSITIONS = 300;
const MOST_GAMES = 24;

const isCells = (text: unknown, length: number): boolean =>
  typeof text === "string" && text.length === length && /^[.1-9]*$/.test(text);

const isGame = (game?: Game): boolean =>
  typeof game?.puzzle === "string" &&
  isCells(game.givens, 81) &&
  Array.isArray(game.history) &&
  game.at in game.history &&
  game.history.every((position) => isCells(position?.entries, 81) && isCells(position.marks, 729));

/** The last one played comes first. */
export const GAMES: Slot<Game[]> = {
  name: "games",
  version: 1,
  initial: [],
  accepts: (value) => Array.isArray(value) && value.every(isGame),
};

export function positionOf(cells: Cell[]): Position {
  const marksOf = ({ digit, marks }: Cell): string =>
    DIGITS.map((mark) => (!digit && marks.includes(mark) ? mark : ".")).join("");
  return {
    entries: cells.map(({ digit, given }) => (digit && !given ? digit : ".")).join(""),
    marks: cells.map(marksOf).join(""),
  };
}

/** A puzzle of pencil marks starts with those marks. */
export function newGame(puzzle: string, givens: string): Game {
  const cells = cellsOf(CLASSIC, givens, "", puzzle.length === 729 ? puzzle : "");
  return { puzzle, givens, history: [positionOf(cells)], at: 0 };
}

export const present = (game: Game): Position => game.history[game.at] as Position;

export const cellsIn = (game: Game): Cell[] =>
  cellsOf(CLASSIC, game.givens, present(game).entries, present(game).marks);

export function advance(game: Game, cells: Cell[]): Game {
  const next = positionOf(cells);
  if (next.entries === present(game).entries && next.marks === present(game).marks) return game;
  const history = [...game.history.slice(0, game.at + 1), next].slice(-MOST_POSITIONS);
  return { ...game, history, at: history.length - 1 };
}

/** The stored game of a puzzle, or a new one. */
export const gameOf = (puzzle: string, givens: string): Game =>
  load(GAMES).find((stored) => stored.puzzle === puzzle) ?? newGame(puzzle, givens);

/** Puts a game first. The others keep only their present, and go if nothing is written on them. */
export function store(game: Game): void {
  // They are read afresh, since another tab may have added one.
  const others = load(GAMES)
    .filter((other) => other.puzzle !== game.puzzle)
    .filter((other) => /\d/.test(present(other).entries + present(other).marks))
    .map((other) => ({ ...other, history: [present(other)], at: 0 }));
  save(GAMES, [game, ...others].slice(0, MOST_GAMES));
}

/** Writes a digit, which leaves the marks of its peers. The same digit again rubs it out. */
export function enter(cells: Cell[], at: number, digit: number): Cell[] {
  if (cells[at]?.given) return cells;
  if (cells[at]?.digit === digit) return erase(cells, at);
  return cells.map((content, cell) => ({
    ...content,
    digit: cell === at ? digit : content.digit,
    marks: content.marks.filter((mark) => mark !== digit || !sees(CLASSIC, cell, at)),
  }));
}

export function toggleMark(cells: Cell[], at: number, digit: number): Cell[] {
  const content = cells[at] as Cell;
  const marks = DIGITS.filter((mark) => content.marks.includes(mark) !== (mark === digit));
  return cells.with(at, { ...content, marks });
}

export const erase = (cells: Cell[], at: number): Cell[] =>
  cells[at]?.given ? cells : cells.with(at, { digit: 0, given: false, marks: [] });

const isTaken = (cells: Cell[], at: number, digit: number): boolean =>
  cells.some((other, cell) => other.digit === digit && cell !== at && sees(CLASSIC, cell, at));

/** Gives each blank without marks every digit that its houses allow. */
export const fillMarks = (cells: Cell[]): Cell[] =>
  cells.map((content, cell) =>
    content.digit || content.marks.length > 0
      ? content
      : { ...content, marks: DIGITS.filter((digit) => !isTaken(cells, cell, digit)) },
  );

/** Whether a peer of the cell has the same digit. */
export function isRepeated(cells: Cell[], at: number): boolean {
  const digit = cells[at]?.digit;
  return !!digit && isTaken(cells, at, digit);
}

export const isSolved = (cells: Cell[]): boolean =>
  cells.every(({ digit }, cell) => digit && !isRepeated(cells, cell));
