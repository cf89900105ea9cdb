// For the languages that a page cannot run: the tests to take away, and a check of each output.
import type { JudgeVerdict, Problem, Test } from "nonet/internal";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useAnswer, useJob } from "../engine/useJob";
import { Button, FileButton } from "../ui/Button";
import { Select } from "../ui/Choice";
import { CopyButton } from "../ui/CopyButton";
import { download } from "../ui/download";
import { Notice } from "../ui/Notice";
import { capitalised, counted } from "../ui/text";
import { JobStatus } from "../ui/Working";
import { textOf } from "./files";
import { Boards } from "./report/Boards";
import { Strip } from "./report/Strip";

const COMMANDS = `./main < 01.in
java Main < 01.in
Get-Content 01.in | .\\main.exe`;

export function ByHand({ problem }: { problem: Problem }): JSX.Element {
  const job = useAnswer("tests", problem);
  const zip = useJob("zipTests", (bytes) => download(`tests-${problem}.zip`, bytes));
  const tests = job.result;
  return (
    <div class="judge by-hand">
      <section class="card stack">
        <h2>Run the tests on your computer</h2>
        <p class="muted">
          A browser cannot compile C++ or Java, but these are the same tests, and it can check what
          your program prints.
        </p>
        <ol class="recipe">
          <li>
            <p>Download the tests, and unpack them beside your program.</p>
            <JobStatus job={job}>Making the tests…</JobStatus>
            {tests && (
              <Button kind="primary" icon="download" onClick={() => zip.start(tests)}>
                Download {counted(tests.length, "test")}
              </Button>
            )}
            <JobStatus job={zip}>Packing the tests…</JobStatus>
          </li>
          <li>
            <p>
              Give one to your program.
              {problem === "37" && " It needs a main that reads and prints rows, with 0 for '.'."}
            </p>
            <pre class="quote">{COMMANDS}</pre>
          </li>
          <li>
            <p>Paste what it prints. A test may have right answers other than its .out file.</p>
          </li>
        </ol>
        <p class="muted small">
          With nonet installed, <code>nonet judge main.cpp</code> does all this by itself.
        </p>
      </section>
      {tests && <Checker problem={problem} tests={tests} />}
    </div>
  );
}

/** The output that was pasted for each test, and what was found of the one in view. */
function useOutputs(problem: Problem, tests: Test[]) {
  const [outputs, setOutputs] = useState<Record<number, string>>({});
  const [verdicts, setVerdicts] = useState<Record<number, JudgeVerdict | undefined>>({});
  const shown = useRef(0);
  const record = (verdict?: JudgeVerdict): void =>
    setVerdicts((known) => ({ ...known, [shown.current]: verdict }));
  const job = useJob("checkOutput", ({ verdict }) => record(verdict));
  const show = (index: number, output = outputs[index] ?? ""): void => {
    shown.current = index;
    setOutputs({ ...outputs, [index]: output });
    record(undefined);
    if (output.trim() === "") job.clear();
    else job.start(problem, (tests[index] as Test).puzzle, output);
  };
  return { index: shown.current, output: outputs[shown.current] ?? "", verdicts, job, show };
}

function Checker({ problem, tests }: { problem: Problem; tests: Test[] }): JSX.Element {
  const { index, output, verdicts, job, show } = useOutputs(problem, tests);
  const [refusal, setRefusal] = useState("");
  const { puzzle, input, answer } = tests[index] as Test;
  const finding = job.result;
  const names = tests.map(({ name }, i) => [i, `${i + 1}. ${capitalised(name)}`]);
  const open = async (file: File): Promise<void> => {
    setRefusal("");
    show(index, await textOf(file));
  };
  return (
    <section class="card stack" aria-label="Check an output">
      <Select
        label="Test"
        options={Object.fromEntries(names)}
        value={String(index)}
        onChange={(value) => show(Number(value))}
      />
      <Strip verdicts={tests.map((_, i) => verdicts[i])} current={index} />
      <div class="exchange">
        <label class="field">
          <span>Input</span>
          <textarea readOnly rows={9} value={input.trimEnd()} />
        </label>
        <label class="field">
          <span>Your program's output</span>
          <textarea
            rows={9}
            placeholder="Paste it here."
            spellcheck={false}
            value={output}
            onInput={(event) => show(index, event.currentTarget.value)}
          />
        </label>
      </div>
      <div class="row">
        <CopyButton icon="copy" text={input}>
          Copy the input
        </CopyButton>
        <FileButton onFile={(file) => open(file).catch((error) => setRefusal(error.message))}>
          Open an output
        </FileButton>
        <Button icon="step" disabled={index === tests.length - 1} onClick={() => show(index + 1)}>
          Next test
        </Button>
      </div>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      <JobStatus job={job}>Checking…</JobStatus>
      {finding?.verdict === "accepted" && <Notice tone="good" title="Right answer" />}
      {finding?.reason && (
        <>
          <Notice tone="bad" title="Wrong answer">
            {finding.reason}.
          </Notice>
          <Boards puzzle={puzzle} solution={answer.replace(/\s/g, "")} finding={finding} />
        </>
      )}
    </section>
  );
}
