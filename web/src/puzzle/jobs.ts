// The Puzzle screen's jobs for the engine's worker.
import * as nonet from "nonet";
import * as internal from "nonet/internal";

/** Reads the one puzzle of a text, and solves it. */
function study(text: string) {
  const { records, more, failure } = internal.read(text, 1);
  const [record] = records;
  if (!record?.puzzle) throw new Error(record?.problem ?? failure);
  if (more) throw new Error("it holds more than one puzzle");
  const { puzzle, givens } = record;
  return { puzzle, givens, solution: nonet.solve(puzzle), ...internal.diagnose(puzzle) };
}

/** What the player is told at each level. */
function hints(position: nonet.Position) {
  const [where, what] = ([1, 2] as const).map((level) => nonet.hint(position, { level }).text);
  return { ...nonet.hint(position), where, what };
}

export const puzzleJobs = {
  study,
  hints,
  readFile: internal.readFile,
  diagnose: internal.diagnose,
  explanation: internal.explanation,
  techniques: internal.techniques,
  sheets: internal.sheets,
  rate: (puzzle: string, nested: boolean) => nonet.rate(puzzle, { nested }),
  count: (puzzle: string, limit: number) => nonet.count(puzzle, { limit }),
  generate: (options: nonet.GenerateOptions & { n: number }) => nonet.generate(options),
  write: (puzzles: string[], layout: internal.Layout) =>
    puzzles.map((puzzle) => internal.write(puzzle, layout)),
};
