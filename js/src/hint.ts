import { call } from "./module.js";
import { type Check, checked, oneOf, shown, style } from "./options.js";
import { oneByOne, textOf } from "./puzzles.js";
import type { Hint, HintOptions, Position, Puzzle } from "./types.js";

const NINE_MARKS = /^(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){81}$/;

const marks: Check = (value) => {
  if (typeof value === "string" && NINE_MARKS.test(value)) return value;
  throw new Error(`marks are 729 characters, 1 to 9 or a dot for each cell, not ${shown(value)}`);
};

const MOVES = { entries: textOf, marks };

function hintFor(given: unknown, options: object): Hint {
  const isPosition = typeof given === "object" && given !== null && !Array.isArray(given);
  const { puzzle, ...moves } = isPosition ? (given as Position) : { puzzle: given };
  return call("hint", textOf(puzzle), { ...options, ...checked(moves, MOVES) });
}

/** A player's mistakes, or else the way to the next digit, as `nonet hint --to json` has them. */
export function hint(position: Puzzle | Position, options?: HintOptions): Hint;
export function hint(positions: readonly (Puzzle | Position)[], options?: HintOptions): Hint[];
export function hint(given: unknown, options: HintOptions = {}): Hint | Hint[] {
  const taken = checked(options, { ...MOVES, level: oneOf(1, 2, 3), style });
  return oneByOne(given, (each) => hintFor(each, taken));
}
