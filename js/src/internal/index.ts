/**
 * What nonet's own site needs, and no job gives. It is UNSTABLE: any version may change or remove
 * any of it, and it checks its arguments less.
 */
import { call, callForText } from "../module.js";
import type { Verdict } from "../types.js";

export { type Progress, withProgress } from "../module.js";
export * from "./files.js";
export * from "./judge.js";
export * from "./textbook.js";

/** Plain text needs its `size`, unless that is 9. */
type Sized = { size?: number };

export interface Diagnosis {
  verdict: Verdict;
  /** That of `check --why`, and the cells that it names, from 0. */
  reason: string;
  cells: number[];
}

/** By the rules that were read, whatever prose the puzzle has. */
export function diagnose(puzzle: string, options: Sized = {}): Diagnosis {
  return call("diagnose", puzzle, options);
}

/** What write/page/board.js draws a puzzle on. `Backdrop` in its position.js explains the keys. */
export interface Backdrop {
  side: number;
  symbols: string[];
  regions: number[];
  peers?: number[][];
  svg: string;
  unit: number;
  margin: number;
  foot: number;
  spots: [x: number, y: number][];
  pitch: number;
}

export function backdrop(puzzle: string, options: Sized = {}): Backdrop {
  return call("backdrop", puzzle, options);
}

/** One rule of the whole grid, or one mark on it. */
export interface Clue {
  /** Its f-puzzles key, and its name in words. */
  rule: string;
  name: string;
  cells: number[];
  value?: number;
}

export interface Rules {
  /** The setter's own text. */
  author: string;
  prose: string;
  basicRule: string;
  ruleWords: { name: string; sentence: string }[];
  clues: Clue[];
}

export function rulesOf(puzzle: string, options: Sized = {}): Rules {
  return call("rules", puzzle, options);
}

/** The puzzle with a given or 0 for each cell, and without the clues whose indexes are in `off`. */
export function revise(puzzle: string, how: Sized & { givens: number[]; off: number[] }): string {
  return callForText("revise", puzzle, how);
}

/** The rule that a full grid breaks, or "" if it solves the puzzle. It needs no search. */
export function faultOf(puzzle: string, options: Sized & { digits: number[] }): string {
  return callForText("fault", puzzle, options);
}

/** The names that `generate` takes for `technique`. */
export function techniques(): string[] {
  return call("techniques", "");
}

/** The name of the vector code in use. */
export function vectorTarget(): string {
  return call("target", "");
}
