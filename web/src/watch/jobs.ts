// The Watch screen's jobs for the engine's worker.
import type { Method } from "nonet";
import { trace } from "nonet/internal";

export const watchJobs = {
  /** Every move of the first `budget` calls. */
  film: (puzzle: string, method: Method, budget: number) =>
    trace(puzzle, method, { budget, most: Number.MAX_SAFE_INTEGER }),
  /** Only the end, however far off. */
  finish: (puzzle: string, method: Method) =>
    trace(puzzle, method, { budget: Number.MAX_SAFE_INTEGER, most: 0 }),
};
