// What the page and a worker that runs the learner's code say to each other.
import type { Run } from "nonet/internal";

/** A program that prints more is stopped, as in the command. */
export const MOST_OUTPUT = 1 << 16;
export const MOST_BYTES = 256 << 20;

export interface Task {
  files: Record<string, string>;
  /** What to run, if the files were compiled. */
  program?: WebAssembly.Module;
  /** The learner's file, to have its syntax checked or to be compiled, in place of a run. */
  check?: string;
  /** For a compiler: the task is about the build that does not check indexes. */
  unchecked?: boolean;
  input: string;
  seconds: number;
}

export interface Ended extends Pick<Run, "ending" | "status" | "seconds"> {
  /** The worker can take another task. */
  reusable?: boolean;
  /** What a compiler has made. */
  program?: WebAssembly.Module;
}

/** Text is sent as it is printed, so that what a killed program had printed is known. */
export type Report =
  { ready: true } | { unable: true } | { output: string } | { errors: string } | Ended;
