// The Puzzle screen's jobs for the engine's worker.
import type { Step } from "@board/position.js";
import * as nonet from "nonet";
import * as internal from "nonet/internal";

export interface Study extends internal.Diagnosis {
  puzzle: string;
  givens: string;
  solution: string | null;
}

/** The steps, and where they start from: 81 cells, and 729 pencil marks. */
export interface Explanation {
  givens: string;
  marks: string;
  steps: Step[];
}

/** The one row of a job, with the columns that it is known to have. */
function rowOf<Columns>(job: string, puzzle: nonet.Puzzle, options: object): Columns {
  return nonet.run(job, puzzle, options)[0] as Columns;
}

/** Whether the engine will not answer, since the setter's prose may hold a rule. */
function isRefused(puzzle: string): boolean {
  try {
    nonet.check(puzzle);
    return false;
  } catch {
    return true;
  }
}

/** Reads the one puzzle of a text. A classic one is solved as well. */
function open(text: string): { study: Study } | { variant: internal.PuzzleRecord } {
  const { records, more, failure } = internal.read(text, 1);
  const [record] = records;
  if (record?.puzzle === undefined) throw new Error(record?.problem ?? failure);
  if (more) throw new Error("it holds more than one puzzle");
  const { classic: puzzle, givens } = record;
  if (!puzzle || isRefused(record.puzzle)) return { variant: record };
  return { study: { puzzle, givens, solution: nonet.solve(puzzle), ...internal.diagnose(puzzle) } };
}

/** What the player is told at each level. */
function hints(position: nonet.Position) {
  type Drawable = Omit<nonet.Hint, "steps"> & { steps?: Step[] };
  const [where, what] = ([1, 2] as const).map((level) => nonet.hint(position, { level }).text);
  return { ...rowOf<Drawable>("hint", position, { forBoard: true }), where, what };
}

function drawVariant(link: string, view: "puzzle" | "solve" | "possible", ignoreProse: boolean) {
  const possible = view === "possible";
  const find = () =>
    possible ? nonet.possible(link, { ignoreProse }) : nonet.solve(link, { ignoreProse });
  const found = view === "puzzle" ? null : find();
  if (!found) return { svg: nonet.convert(link, { to: "svg" }) };
  return { found, svg: nonet.run("solve", link, { to: "svg", possible, ignoreProse }) };
}

function diagnoseVariant(link: string, ignoreProse: boolean) {
  const { status, reason } = rowOf<nonet.Row>("check", link, { why: true, ignoreProse });
  return { verdict: status as nonet.Verdict, reason };
}

export const puzzleJobs = {
  open,
  hints,
  drawVariant,
  diagnoseVariant,
  readFile: internal.readFile,
  diagnose: internal.diagnose,
  techniques: internal.techniques,
  convert: nonet.convert,
  explanation: (puzzle: string, options: nonet.ExplainOptions) =>
    rowOf<Explanation>("explain", puzzle, { ...options, forBoard: true }),
  rate: (puzzle: string, nested: boolean) => nonet.rate(puzzle, { nested }),
  /** Only a puzzle that already has a verdict is counted, so its prose has been dealt with. */
  count: (puzzle: string, limit: number) => nonet.count(puzzle, { limit, ignoreProse: true }),
  generate: (options: nonet.GenerateOptions & { n: number }) => nonet.generate(options),
};
