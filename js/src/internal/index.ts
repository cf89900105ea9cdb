/**
 * What nonet's own site needs, and no job gives. It is UNSTABLE: any version may change or remove
 * any of it, and it checks its arguments less.
 */
import { call } from "../module.js";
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

/** The names that `generate` takes for `technique`. */
export function techniques(): string[] {
  return call("techniques", "");
}

/** The name of the vector code in use. */
export function vectorTarget(): string {
  return call("target", "");
}
