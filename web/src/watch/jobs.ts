// The Watch screen's jobs for the engine's worker.
import type { Method } from "nonet";
import { type Diagnosis, diagnose, read, trace } from "nonet/internal";

/** A classic puzzle as the methods take it, or what else it is. */
type Examined = { classic: string; diagnosis: Diagnosis } | { classic?: undefined; size: number };

function examine(puzzle: string): Examined {
  const { records, failure } = read(puzzle, 1);
  const [record] = records;
  if (record?.puzzle === undefined)
    throw new Error(record ? `line ${record.line}: ${record.problem}` : failure);
  const { classic, size } = record;
  return classic ? { classic, diagnosis: diagnose(classic) } : { size };
}

export const watchJobs = {
  examine,
  /** Every move of the first `budget` calls. */
  film: (puzzle: string, method: Method, budget: number) =>
    trace(puzzle, method, { budget, most: Number.MAX_SAFE_INTEGER }),
  /** Only the end, however far off. */
  finish: (puzzle: string, method: Method) =>
    trace(puzzle, method, { budget: Number.MAX_SAFE_INTEGER, most: 0 }),
};
