// The outputs that were pasted for the tests of a problem. They survive a reload.
import type { Finding, Problem, Test } from "nonet/internal";
import { useRef } from "preact/hooks";
import { type Job, useAnswer } from "../engine/useJob";
import { lang } from "../language/translate";
import { type Slot, useStored } from "../shell/storage";

interface Progress {
  /** The test in view. */
  index: number;
  /** By puzzle, so that an output is never checked against another test. */
  outputs: Record<string, string>;
}

export const outputsSlot = (problem: Problem): Slot<Progress> => ({
  name: `outputs-${problem}`,
  version: 1,
  initial: { index: 0, outputs: {} },
  accepts: (value) => {
    const { index, outputs } = value as Progress;
    const texts = Object.values(outputs).every((output) => typeof output === "string");
    return Number.isInteger(index) && index >= 0 && texts;
  },
  merge: ({ index, outputs }, stored) => ({ index, outputs: { ...stored.outputs, ...outputs } }),
});

interface Outputs {
  index: number;
  output: string;
  /** One for each test that has an output. */
  findings: (Finding | undefined)[];
  job: Job<never, unknown>;
  show(index: number): void;
  write(output: string): void;
}

export function useOutputs(problem: Problem, tests: Test[]): Outputs {
  const [progress, setProgress] = useStored(outputsSlot(problem));
  const index = Math.min(progress.index, tests.length - 1);
  const { puzzle } = tests[index] as Test;
  const pairs = tests.map(({ puzzle }) => ({ puzzle, output: progress.outputs[puzzle] ?? "" }));
  const job = useAnswer("checkOutputs", problem, pairs, lang());
  // The last findings stay in view while the next are made, so that typing does not flicker.
  const findings = useRef<Outputs["findings"]>([]);
  findings.current = job.result ?? findings.current;
  return {
    index,
    output: progress.outputs[puzzle] ?? "",
    findings: findings.current,
    job,
    show: (index) => setProgress({ ...progress, index }),
    write: (output) => setProgress({ index, outputs: { ...progress.outputs, [puzzle]: output } }),
  };
}
