/**
 * What nonet's own site needs beyond the public functions. It is UNSTABLE: any version may change or
 * remove any of it, and it checks its arguments less.
 */
import { call } from "../module.js";
import { textOf } from "../puzzles.js";
import type { ExplainOptions, Step, Verdict } from "../types.js";

export { type Progress, withProgress } from "../module.js";
export * from "./formats.js";
export * from "./judge.js";
export * from "./textbook.js";
export * from "./variants.js";

/** The verdict, the reason that `check --why` gives, and the cells that it names, from 0. */
export function diagnose(puzzle: string): { verdict: Verdict; reason: string; cells: number[] } {
  return call("diagnose", textOf(puzzle));
}

/** The steps of `explain`, and where they start from: 81 cells, and 729 pencil marks. */
export interface Explanation {
  givens: string;
  marks: string;
  steps: Step[];
}

export function explanation(puzzle: string, options: ExplainOptions = {}): Explanation {
  return call("explain", textOf(puzzle), options);
}

/** The names that `generate` takes for `technique`. */
export function techniques(): string[] {
  return call("techniques", "");
}

/** The name of the vector code in use. */
export function vectorTarget(): string {
  return call("target", "");
}
