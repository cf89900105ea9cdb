/**
 * A fast Sudoku engine. Every function is synchronous. One puzzle gives one answer, and an array of
 * puzzles gives an array, which is several times faster than a call for each. Bad input throws.
 */
import { call } from "./module.js";
import { checked, flag, style, whole } from "./options.js";
import { answer, answerWithGrids, oneByOne, textOf } from "./puzzles.js";
import type {
  CountOptions,
  ExplainOptions,
  GridLike,
  Puzzle,
  RateOptions,
  Rating,
  Step,
  VariantOptions,
  Verdict,
} from "./types.js";
import { ask, needsVariants, VARIANT_CHECKS, variantOptions } from "./variants.js";

export { generate } from "./generate.js";
export { hint } from "./hint.js";
export type * from "./types.js";

/** The lexicographically smallest solution, in the form of the puzzle, or `null` if there is none. */
export function solve<P extends Puzzle>(puzzle: P, options?: VariantOptions): GridLike<P> | null;
export function solve<P extends Puzzle>(
  puzzles: readonly P[],
  options?: VariantOptions,
): (GridLike<P> | null)[];
export function solve(given: unknown, options?: VariantOptions): unknown {
  const taken = variantOptions(options);
  return needsVariants(given, taken) ? ask("solve", given, taken) : answerWithGrids("solve", given);
}

/** Whether there is one solution, several, or none. */
export function check(puzzle: Puzzle, options?: VariantOptions): Verdict;
export function check(puzzles: readonly Puzzle[], options?: VariantOptions): Verdict[];
export function check(given: unknown, options?: VariantOptions): unknown {
  const taken = variantOptions(options);
  return needsVariants(given, taken) ? ask("check", given, taken) : answer("check", given);
}

/** The number of solutions. A count that equals the limit stopped there. */
export function count(puzzle: Puzzle, options?: CountOptions): number;
export function count(puzzles: readonly Puzzle[], options?: CountOptions): number[];
export function count(given: unknown, options: CountOptions = {}): unknown {
  const taken = checked(options, { limit: whole(), ...VARIANT_CHECKS });
  return needsVariants(given, taken) ? ask("count", given, taken) : answer("count", given, taken);
}

/** For each cell the digits that it has in some solution, as pencil marks; `null` if there is none. */
export function possible(puzzle: Puzzle, options?: VariantOptions): string | null;
export function possible(puzzles: readonly Puzzle[], options?: VariantOptions): (string | null)[];
export function possible(given: unknown, options?: VariantOptions): unknown {
  return ask("possible", given, variantOptions(options));
}

/** How hard a puzzle is for a person, on the scale of Sudoku Explainer. */
export function rate(puzzle: Puzzle, options?: RateOptions): Rating;
export function rate(puzzles: readonly Puzzle[], options?: RateOptions): Rating[];
export function rate(given: unknown, options: RateOptions = {}): unknown {
  return answer("rate", given, checked(options, { nested: flag }));
}

/** The steps that a person would take. The puzzle must have exactly one solution. */
export function explain(puzzle: Puzzle, options?: ExplainOptions): Step[];
export function explain(puzzles: readonly Puzzle[], options?: ExplainOptions): Step[][];
export function explain(given: unknown, options: ExplainOptions = {}): unknown {
  const taken = checked(options, { style, hint: flag, nested: flag });
  return oneByOne(
    given,
    (puzzle) => call<{ steps: Step[] }>("explain", textOf(puzzle), taken).steps,
  );
}

/** The minlex form. Two puzzles are equivalent exactly if their forms are equal. */
export function canon<P extends Puzzle>(puzzle: P): GridLike<P>;
export function canon<P extends Puzzle>(puzzles: readonly P[]): GridLike<P>[];
export function canon(given: unknown): unknown {
  return answerWithGrids("canon", given);
}
