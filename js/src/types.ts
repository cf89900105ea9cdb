/**
 * Text in any form that the command reads; the cells or the rows as numbers, with 0 for a blank; or
 * an object, such as that of f-puzzles.
 */
export type Puzzle =
  | string
  | readonly number[]
  | readonly (readonly number[])[]
  | Position
  | { grid: unknown; size?: unknown };

/** A grid comes back as numbers if its puzzle was, and else as one line with `.` for a blank. */
export type GridLike<P extends Puzzle> = P extends readonly number[]
  ? number[]
  : P extends readonly (readonly number[])[]
    ? number[][]
    : string;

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
  /** The index of the fact that it follows by. */
  fact?: number;
  /** With `nested`: the inner chain that it follows by. */
  proof?: Step & { number: number };
}

/** Candidates, and houses such as `"row 4"`, that play one role in a pattern. */
export interface Part {
  candidates: Candidate[];
  houses: string[];
}

/** A step as `nonet explain --to json` writes it. */
/** What a variant's rules say of some cells, which are named like "r1c2". */
export interface Fact {
  clues: { rule: string; cells: string[] }[];
  houses: string[];
  cells: string[];
  weights?: number[];
  total?: number;
}

export interface Step {
  technique: string;
  type?: number;
  rating: number;
  at_least: boolean;
  placements: Candidate[];
  eliminations: Candidate[];
  pattern: { base: Part; cover: Part; extra: Part; chains: Link[][] };
  facts?: Fact[];
  text: { title: string; result: string; reason: string; chains: string[] };
}

/** The techniques of Sudoku Explainer, which `rate` uses, or those that players know by name. */
export type Style = "explainer" | "players";

export interface RateOptions extends ReadOptions {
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
  /** Every digit of every cell, or a dot. Unless each empty cell has marks, they are only notes. */
  marks?: string;
}

export interface Position extends Moves {
  puzzle: Puzzle;
}

export interface HintOptions extends Moves, ReadOptions {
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

/** For other sizes and rules. A link, or f-puzzles JSON, needs none of them. */
export interface VariantOptions {
  /** The side of the grid, from 4 to 25. */
  size?: number;
  rules?: readonly RuleName[];
  /** The guesses to make for one puzzle before throwing. By default there is no limit. */
  budget?: number | bigint;
}

export interface ReadOptions extends VariantOptions {
  /** Answer by the rules that were read, whatever a setter's prose or drawings may add. */
  ignoreProse?: boolean;
  /** The CSV columns or JSON keys to read, such as `"quiz,answer"`. */
  columns?: string;
}

export type Method = "singles" | "scan" | "candidates" | "tables" | "fewest";

export interface SolveOptions extends ReadOptions {
  /** Whichever solution is found first, which is faster. */
  any?: boolean;
  /** Solve in a textbook way, in `budget` calls. `singles` gives the grid at which it stalls. */
  method?: Method;
}

export interface CountOptions extends ReadOptions {
  /** Where to stop; 0 is nowhere. Without one, `count` throws at a million. */
  limit?: number | bigint;
}

/** About how many solutions there are. Where the count is exact, the error is 0. */
export interface Estimate {
  estimate: number;
  standard_error: number;
}

export interface SeedOptions extends ReadOptions {
  seed?: number | bigint;
}

export interface DedupeOptions extends ReadOptions {
  dedupe: true;
  /** Also drop the equivalents of these. */
  exclude?: readonly Puzzle[];
}

export type Layout = "line" | "grid" | "rows" | "pretty" | "marks";
export type Format =
  Layout | "json" | "csv" | "svg" | "html" | "fpuzzles" | "link" | "sudokupad" | "iss";

export interface ConvertOptions extends ReadOptions {
  /** By default `"line"`. */
  to?: Format;
  perPage?: 1 | 2 | 4 | 6;
  /** With `"html"`: a book's title, and the size of its pages. */
  title?: string;
  paper?: "a4" | "letter" | "a5" | "6x9";
  keepColumns?: boolean;
}

/** A row of `nonet JOB --to json`, with the job's own columns. */
export interface Row {
  /** Which puzzle it is about, from 0. */
  index: number;
  puzzle?: string;
  status: string;
  reason?: string;
  verdict?: Verdict;
  /** What the command would say on standard error. */
  message?: string;
  warning?: string;
  /** Left out if it is 0. */
  exit_status?: number;
  /** From `check`, with `why` and with `spare`. */
  conflict?: Clue[];
  spare?: Clue[];
  [column: string]: unknown;
}

/** A clue by its f-puzzles key, or a `"given"`, with cells such as `"r1c1"`. */
export interface Clue {
  rule: string;
  cells: string[];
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
