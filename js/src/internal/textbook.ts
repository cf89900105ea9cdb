// The textbook methods, move by move. A move places a digit, or takes one back.
import { call } from "../module.js";
import type { Method } from "../types.js";

/** A search after so many moves. */
export interface Moment {
  moves: number;
  calls: number;
  /** How many cells, or entries of tables, it has read. */
  inspected: number;
  grid: string;
  /** How often it has tried a digit in each cell. */
  heat: number[];
}

export interface Trace {
  /** Before the first of `moves`. */
  start: Moment;
  /** Each is 10 * cell + digit, where the digit 0 takes one back. */
  moves: number[];
  /** The counts of a `Moment`, at each of `moves`. */
  calls: number[];
  inspected: number[];
  /** When the whole search has ended, however few of its moves were asked for. */
  end: Moment;
  ending: "solved" | "no solution" | "stalled" | "gave up";
}

export interface TraceOptions {
  /** How many moves to pass over, and how many then to give. */
  from?: number;
  most?: number;
  /** The calls after which the search gives up. */
  budget?: number;
}

/** Runs the whole search, and gives a stretch of its moves. Its progress is in calls. */
export function trace(puzzle: string, method: Method, options: TraceOptions = {}): Trace {
  const { from = 0, most = 100_000, budget = 10_000_000 } = options;
  return call("trace", puzzle, { method, from, most, budget });
}
