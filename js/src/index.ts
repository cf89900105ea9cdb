/**
 * A fast Sudoku engine. Every function is synchronous. One puzzle gives one answer, and an array of
 * puzzles gives an array, which is several times faster than a call for each. Bad input throws.
 */
import {
  type Asked,
  type Brief,
  each,
  listOf,
  merged,
  printed,
  results,
  rows,
  wholeOf,
} from "./jobs.js";
import { inFormOf, isMany, textOf } from "./puzzles.js";
import type * as T from "./types.js";

export type * from "./types.js";

/** More would not fit in memory. `start` goes on with the series. */
const MOST_PUZZLES = 1_000_000;
const MOST_SOLUTIONS_AT_ONCE = 4096;

interface Each<Options, Answer> {
  (puzzle: T.Puzzle, options?: Options): Answer;
  (puzzles: readonly T.Puzzle[], options?: Options): Answer[];
}

/** The answers that only some options give. */
interface EachWith<Options, Answer> {
  (puzzle: T.Puzzle, options: Options): Answer;
  (puzzles: readonly T.Puzzle[], options: Options): Answer[];
}

interface EachGrid<Options, Otherwise = never> {
  <P extends T.Puzzle>(puzzle: P, options?: Options): T.GridLike<P> | Otherwise;
  <P extends T.Puzzle>(puzzles: readonly P[], options?: Options): (T.GridLike<P> | Otherwise)[];
}

function gridOf(result: Brief, { puzzle }: Pick<Asked, "puzzle">): unknown {
  if (typeof result === "string") return inFormOf(puzzle, result);
  const line = (result.result ?? result.solution) as string | undefined;
  return result.heat ?? (line ? inFormOf(puzzle, line) : null);
}

function only(row: T.Row, ...keys: string[]): object {
  return Object.fromEntries(keys.filter((key) => key in row).map((key) => [key, row[key]]));
}

/** Any job of the command, with any of its options: the rows or, with `to`, the text. */
export function run(
  job: string,
  puzzles: T.Puzzle | readonly T.Puzzle[],
  options: { to: T.Format; [option: string]: unknown },
): string;
export function run(
  job: string,
  puzzles?: T.Puzzle | readonly T.Puzzle[],
  options?: object,
): T.Row[];
export function run(job: string, given: unknown = [], asked?: object): string | T.Row[] {
  const options = merged(asked);
  return options.to ? printed(job, given, options) : rows(job, given, options);
}

/**
 * The lexicographically smallest solution, in the form of the puzzle, or `null` if there is none.
 * With `heat`, it is how often the method tried a digit in each cell.
 */
export const solve: EachWith<T.SolveOptions & { method: T.Method; heat: true }, number[] | null> &
  EachGrid<T.SolveOptions, null> = each("solve", { brief: true }, gridOf);

/** The solutions of one puzzle, smallest first. They are found as they are asked for. */
export function* solveAll<P extends T.Puzzle>(
  puzzle: P,
  options?: T.ReadOptions,
): Generator<T.GridLike<P>, void> {
  let after: unknown;
  for (let limit = 16; ; limit = Math.min(2 * limit, MOST_SOLUTIONS_AT_ONCE)) {
    const page = results(
      "solve",
      textOf(puzzle),
      merged(options, { all: true, limit, after }),
      true,
    );
    const lines = page.map((result) => gridOf(result, { puzzle: "" })).filter(Boolean);
    for (const line of lines) yield inFormOf(puzzle, line as string) as T.GridLike<P>;
    if (lines.length < limit) return;
    after = lines.at(-1);
  }
}

/** For each cell the digits that it has in some solution, as pencil marks; `null` if there is none. */
export const possible: Each<T.ReadOptions, string | null> = each(
  "solve",
  { brief: true, own: { possible: true } },
  (result) => (typeof result === "string" ? result : (result.marks ?? null)),
);

/** Whether there is one solution, several, or none. */
export const check: Each<T.ReadOptions, T.Verdict> = each("check", { brief: true }, (result) =>
  typeof result === "string" ? result : result.status,
);

/** The reason for the verdict, or `null` for a unique puzzle. */
export const why: Each<T.ReadOptions, string | null> = each(
  "check",
  { own: { why: true } },
  (row: T.Row) => row.reason ?? null,
);

const faultsOf = each("check", { own: { answers: true } }, (row: T.Row) => {
  if (row.status === "unique" || row.status === "multiple") return null;
  return row.reason ?? "the puzzle has no solution";
});

/** What is wrong with an answer, or `null` if it solves its puzzle. */
export function checkAnswers(
  puzzle: T.Puzzle,
  answer: T.Puzzle,
  options?: T.ReadOptions,
): string | null;
export function checkAnswers(
  puzzles: readonly T.Puzzle[],
  answers: readonly T.Puzzle[],
  options?: T.ReadOptions,
): (string | null)[];
export function checkAnswers(given: unknown, answers: unknown, options?: T.ReadOptions): unknown {
  const pair = (puzzle: unknown, solution: unknown) => ({ puzzle, solution });
  if (!isMany(given, options?.size)) return faultsOf(pair(given, answers), options);
  if (!Array.isArray(answers) || answers.length !== given.length) {
    throw new RangeError(`there must be an answer for each of the ${given.length} puzzles`);
  }
  const pairs = Array.from(given, (puzzle, i) => pair(puzzle, answers[i]));
  return faultsOf(pairs, options);
}

const exactCount = each("count", { brief: true }, (result, { options, fail }) => {
  const isLine = typeof result === "string";
  const found = isLine ? wholeOf(result.replace("+", "")) : (result.count ?? 0);
  const stopped = isLine ? result.endsWith("+") : result.limit_reached;
  if (stopped && (options.limit ?? null) === null) {
    fail(`there are at least ${found} solutions; give a limit, or 0 for none`);
  }
  return found;
});

const estimatedCount = each("count", {}, (row: T.Row, { fail }) => {
  if (row.estimate === undefined) fail(`no estimate; there are at least ${row.count} solutions`);
  return only(row, "estimate", "standard_error");
});

/** The number of solutions; above 2 ** 53 a bigint. A count that equals `limit` stopped there. */
export const count: EachWith<T.ReadOptions & { estimate: true }, T.Estimate> &
  EachWith<T.CountOptions & { limit: 0 | bigint }, number | bigint> &
  Each<T.CountOptions, number> = <Answer>(...given: [unknown, object?]): Answer => {
  const estimates = (given[1] as { estimate?: unknown } | undefined)?.estimate;
  return (estimates ? estimatedCount : exactCount)<Answer>(...given);
};

/** How hard a puzzle is for a person, on the scale of Sudoku Explainer. */
export const rate: Each<T.RateOptions, T.Rating> = each("rate", {}, (row: T.Row) => ({
  verdict: row.verdict ?? row.status,
  ...only(
    row,
    "rating",
    "at_least",
    "band",
    "technique",
    "first_step",
    "first_placement",
    "counts",
  ),
}));

/** The steps that a person would take. The puzzle must have exactly one solution. */
export const explain: Each<T.ExplainOptions, T.Step[]> = each(
  "explain",
  {},
  ({ steps, status }: T.Row, { fail }) =>
    steps ?? fail(`only a puzzle with one solution is explained; the verdict is ${status}`),
);

/** A player's mistakes, or else the way to the next digit, as `nonet hint --to json` has them. */
export const hint: Each<T.HintOptions, T.Hint> = each("hint", {}, (row: T.Row) =>
  only(row, "status", "steps", "mistakes", "text", "reason"),
);

/** The puzzle without the givens that it can spare, or `null` unless it is unique. */
export const minimize: EachGrid<T.SeedOptions, null> = each("minimize", { brief: true }, gridOf);

/** A random equivalent. */
export const shuffle: EachGrid<T.SeedOptions> = each("shuffle", { brief: true }, gridOf);

const formsOf = each("canon", { brief: true }, gridOf);

/** The minlex form, which is the same exactly for equivalent puzzles; or the first of each class. */
export function canon<P extends T.Puzzle>(puzzles: readonly P[], options: T.DedupeOptions): P[];
export function canon<P extends T.Puzzle>(puzzle: P, options?: T.ReadOptions): T.GridLike<P>;
export function canon<P extends T.Puzzle>(
  puzzles: readonly P[],
  options?: T.ReadOptions,
): T.GridLike<P>[];
export function canon(...args: [given: unknown, options?: Partial<T.DedupeOptions>]): unknown {
  if (!args[1]?.dedupe) return formsOf(...args);
  const options = merged(args[1]);
  const puzzles = listOf(args[0], options);
  return rows("canon", args[0], options).map(({ index }) => puzzles[index]);
}

/** One text of all the puzzles, in a layout or as a picture. It has no last line break. */
export function convert(
  puzzles: T.Puzzle | readonly T.Puzzle[],
  options?: T.ConvertOptions,
): string {
  return printed("convert", puzzles, merged(options, { to: options?.to ?? "line" })).replace(
    /\n$/,
    "",
  );
}

/** A new puzzle with one solution or, with the option `n`, a list of them. */
export function generate(options: T.GenerateOptions & { n: number }): string[];
export function generate(options?: T.GenerateOptions): string;
export function generate(options?: T.GenerateOptions): unknown {
  const { n, ...recipe } = merged(options);
  if (recipe.to) throw new TypeError("only run and convert have the option to");
  if (Number(n) > MOST_PUZZLES) throw new RangeError(`n is at most ${MOST_PUZZLES}, not ${n}`);
  const gaveUp = 1;
  const lines = printed("generate", [], { ...recipe, number: n }, gaveUp).split("\n");
  return (n ?? null) === null ? lines[0] : lines.slice(0, -1);
}
