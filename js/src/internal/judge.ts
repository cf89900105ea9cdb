// The command's judge, for a caller that runs the learner's program itself: `submit`, then
// `reportBuild`, and then `reportRun` for as long as a run is asked for. It judges one at a time.
import { call } from "../module.js";

/** Baekjoon 2580 or 2239, or LeetCode 37. */
export type Problem = "2580" | "2239" | "37";

/** The language of `reason`, `mistake` and the tests' names. Verdicts and keys stay English. */
export type Lang = "en" | "ko";

export interface Source {
  /** Such as "main.py". The suffix gives the language, and errors name this file. */
  name: string;
  code: string;
  /** Code in LeetCode's form is known by itself, and any other is taken for Baekjoon's. */
  problem: Problem;
  /** What to say of the language if a program is too slow, in place of the command's advice. */
  cure?: string;
  lang?: Lang;
}

export interface Submission {
  leetcode: boolean;
  /** The text of each file. The program is the one called Main, such as Main.py. */
  files: Record<string, string>;
  /** The file that holds the learner's code. */
  own: string;
  /** How many tests there are. */
  tests: number;
}

export interface Run {
  ending: "finished" | "failed" | "timed out";
  /** The exit status, if it failed with one other than 1. */
  status?: number;
  output: string;
  errors: string;
  seconds: number;
}

export type JudgeVerdict =
  | "running"
  | "accepted"
  | "wrong answer"
  | "time limit"
  | "memory limit"
  | "run-time error"
  | "compile error";

/** What is wrong with an output, if anything. */
export interface Finding {
  verdict: JudgeVerdict;
  reason?: string;
  /** The first grid in the output, and its cells that are at fault. */
  printed?: string;
  faulty_cells?: number[];
}

export interface Work {
  calls: number;
  finished: boolean;
  heat: number[];
}

export interface Timing {
  kind: "measured" | "over" | "projected";
  seconds: number;
  calls: number;
}

/** What `nonet judge --to json` writes, so far. */
export interface Judgement extends Finding {
  tests: { name: string; verdict: JudgeVerdict; seconds: number; calls: number }[];
  counterexample?: string;
  solution?: string;
  output?: string;
  aside?: string;
  errors?: string;
  /** What the compiler said of code that it compiled. */
  warnings?: string;
  line?: number;
  mistake?: string;
  pace?: { limit: number; timings: Timing[] };
  comparison?: {
    puzzle: string;
    tables: Work;
    fewest: Work;
    hottest_rows: [number, number];
    percent: number;
  };
}

export interface JudgeStep {
  judgement: Judgement;
  /** The run to make, unless the judgement is finished. */
  next?: { input: string; seconds: number };
}

export function submit({ code, ...source }: Source): Submission {
  return call("submit", code, source);
}

/** Takes the check of the code's syntax, and the limits of each test. */
export function reportBuild(run: Run, limits: { seconds: number; bytes: number }): JudgeStep {
  return call("reportBuild", "", { run, ...limits });
}

export function reportRun(run: Run): JudgeStep {
  return call("reportRun", "", run);
}

/** `input` and `answer` are the files that `nonet judge --save` writes. */
export interface Test {
  name: string;
  puzzle: string;
  input: string;
  answer: string;
}

export function tests(problem: Problem, lang: Lang = "en"): Test[] {
  return call("tests", "", { problem, lang });
}

/** As `nonet judge --check` does. */
export function checkOutput(
  problem: Problem,
  puzzle: string,
  output: string,
  lang: Lang = "en",
): Finding {
  return call("checkOutput", output, { problem, puzzle, lang });
}
