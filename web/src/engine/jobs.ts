// What the engine's worker can be asked. Arguments and results are copied, so they are plain data.
import { judgeJobs } from "../judge/jobs";
import { puzzleJobs } from "../puzzle/jobs";
import { watchJobs } from "../watch/jobs";

export const jobs = { ...judgeJobs, ...puzzleJobs, ...watchJobs };

export type JobName = keyof typeof jobs;
export type ArgumentsOf<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface Request {
  name: JobName;
  args: unknown[];
}

/** How many guesses, solutions or candidates are done, and how many puzzles are made. */
export interface Progress {
  done: number;
  ready: number;
}

export type Message = { progress: Progress } | { result: unknown } | { error: string };
