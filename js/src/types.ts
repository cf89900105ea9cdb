/**
 * Text in any layout that the command reads, 81 numbers, or 9 rows of 9 numbers. A blank is 0.
 */
export type Puzzle = string | readonly number[] | readonly (readonly number[])[];

/** A grid comes back in the form of its puzzle. As text it is 81 characters, with `.` for a blank. */
export type GridLike<P extends Puzzle> = P extends string
  ? string
  : P extends readonly number[]
    ? number[]
    : number[][];

/** `clash` is `none` where two givens conflict. */
export type Verdict = "unique" | "multiple" | "none" | "clash";
export type Band = "easy" | "medium" | "hard" | "diabolical";
export type Symmetry = "none" | "rotate180" | "rotate90" | "mirror" | "diagonal";

/** How hard a puzzle is. Only a unique one is rated: any other has just its verdict. */
export interface Rating {
  verdict: Verdict;
  rating?: number;
  /** The true figure is `rating` or more. */
  at_least?: boolean;
  band?: Band;
  technique?: string;
  first_step?: number;
  first_placement?: number;
  /** The number of steps taken by each technique. */
  counts?: Record<string, number>;
}

/** A digit in a cell. Rows and columns count from 1. */
export interface Candidate {
  row: number;
  column: number;
  digit: number;
}

/** One statement of a chain: that a cell is, or is not, a digit. */
export interface Link extends Candidate {
  holds: boolean;
  /** The indexes of the earlier links that it follows from. */
  parents: number[];
  house?: string;
  through?: string;
  /** With `nested`: the inner chain that it follows by. */
  proof?: Step & { number: number };
}

/** Candidates, and houses such as `"row 4"`, that play one role in a pattern. */
export interface Part {
  candidates: Candidate[];
  houses: string[];
  /** The cells of each of those houses, numbered from 0, row by row. */
  house_cells: number[][];
}

/** A step as `nonet explain --to json` writes it. */
export interface Step {
  technique: string;
  type?: number;
  rating: number;
  at_least: boolean;
  placements: Candidate[];
  eliminations: Candidate[];
  pattern: { base: Part; cover: Part; extra: Part; chains: Link[][] };
  /** The cells of each house that the first level of a hint names. */
  look_at: number[][];
  text: { title: string; result: string; reason: string; chains: string[] };
}

/** The techniques of Sudoku Explainer, which `rate` uses, or those that players know by name. */
export type Style = "explainer" | "players";

export interface RateOptions {
  /** Go on through nested chains, which may take minutes, to an exact rating and with no trial. */
  nested?: boolean;
}

export interface ExplainOptions extends RateOptions {
  /** By default `"explainer"`. */
  style?: Style;
  /** Go only as far as the next digit. */
  hint?: boolean;
}

/** What a player has written on a puzzle. */
export interface Moves {
  /** The digits that they have placed, which may repeat the givens. */
  entries?: Puzzle;
  /** 729 characters. A cell with no mark at all has every digit that its houses allow. */
  marks?: string;
}

export interface Position extends Moves {
  puzzle: Puzzle;
}

export interface HintOptions extends Moves {
  /** How much `text` tells: 1 where to look, 2 the technique, and 3, the default, the whole step. */
  level?: 1 | 2 | 3;
  /** By default `"players"`. */
  style?: Style;
}

/** A wrong entry, or a right candidate that was struck out. */
export interface Mistake extends Candidate {
  kind: "entry" | "mark";
}

export interface Hint {
  status: "ok" | "solved" | "mistake" | "none" | "multiple" | "clash";
  /** With `ok`: those up to the next digit placed. */
  steps?: Step[];
  mistakes?: Mistake[];
  /** What to tell the player, unless the givens are at fault. */
  text?: string;
  /** What is wrong with the givens. */
  reason?: string;
}

/** One number, or the least and the most, with `null` for an open end. */
export type Bounds = number | readonly [number | null, number | null];

export type RuleName =
  "diagonal" | "windoku" | "antiknight" | "antiking" | "nonconsecutive" | "disjoint";

/** For other sizes and rules. A link, or f-puzzles JSON as a string, needs none of them. */
export interface VariantOptions {
  /** The side of the grid, from 4 to 25. */
  size?: number;
  rules?: readonly RuleName[];
  /** The guesses to make for one puzzle before throwing. By default there is no limit. */
  budget?: number | bigint;
}

export interface CountOptions extends VariantOptions {
  /** Where to stop counting: by default at a million, and with 0 nowhere. */
  limit?: number | bigint;
}

export interface GenerateOptions extends Omit<VariantOptions, "rules"> {
  /** With cages or regions, a puzzle is f-puzzles JSON. */
  rules?: readonly (RuleName | "killer" | "jigsaw")[];
  /** By default a new one. A seed gives the same puzzles as in the command and in Python. */
  seed?: number | bigint;
  symmetry?: Symmetry;
  givens?: Bounds;
  difficulty?: Band;
  rating?: Bounds;
  /** The hardest step in the players' style, such as `"x-wing"`. */
  technique?: string;
  /** The candidates to try for one puzzle before throwing. */
  effort?: number | bigint;
  /** Full grids, in place of puzzles. */
  solved?: boolean;
  /** The index in the seed's series to begin at. */
  start?: number | bigint;
}
