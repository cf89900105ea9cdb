// The Judge screen's jobs for the engine's worker.
import { strToU8, zipSync } from "fflate";
import * as judge from "nonet/internal";

/** All that has happened in one judging. The first run is the check of the syntax. */
export interface History {
  id: number;
  source: judge.Source;
  limits: { seconds: number; bytes: number };
  runs: judge.Run[];
}

let current: { id: number; reported: number; step: judge.JudgeStep } | undefined;

/** Any worker can take this. The one that took the step before need only hear the last run. */
function judgeStep({ id, source, limits, runs }: History): judge.JudgeStep {
  if (current?.id !== id) {
    judge.submit(source);
    current = { id, reported: 1, step: judge.reportBuild(runs[0] as judge.Run, limits) };
  }
  for (const run of runs.slice(current.reported)) current.step = judge.reportRun(run);
  current.reported = runs.length;
  return current.step;
}

function submit(source: judge.Source): judge.Submission {
  current = undefined;
  return judge.submit(source);
}

/** The files of `nonet judge --save`, as a zip archive. */
function zipTests(tests: judge.Test[]): Uint8Array<ArrayBuffer> {
  const files = tests.flatMap(({ input, answer }, index) => {
    const number = String(index + 1).padStart(2, "0");
    return [
      [`${number}.in`, strToU8(input)],
      [`${number}.out`, strToU8(answer)],
    ];
  });
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}

function checkOutputs(
  problem: judge.Problem,
  pairs: { puzzle: string; output: string }[],
  lang: judge.Lang,
): (judge.Finding | undefined)[] {
  return pairs.map(({ puzzle, output }) =>
    output.trim() === "" ? undefined : judge.checkOutput(problem, puzzle, output, lang),
  );
}

export const judgeJobs = {
  submit,
  judgeStep,
  zipTests,
  tests: judge.tests,
  checkOutputs,
};
