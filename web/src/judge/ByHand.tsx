// For the languages that a page cannot run: the tests to take away, and a check of each output.

import type { Problem, Test } from "nonet/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer, useJob } from "../engine/useJob";
import { lang, t, tx } from "../language/translate";
import { Button, FileButton } from "../ui/Button";
import { Select } from "../ui/Choice";
import { CopyButton } from "../ui/CopyButton";
import { download } from "../ui/download";
import { Notice } from "../ui/Notice";
import { capitalised } from "../ui/text";
import { JobStatus } from "../ui/Working";
import { textOf } from "./files";
import { Boards } from "./report/Boards";
import { Strip } from "./report/Strip";
import { sentence } from "./report/words";
import { useOutputs } from "./useOutputs";

const COMMANDS = `javac Main.java
java Main < 01.in`;
const POWERSHELL = "Get-Content 01.in | java Main";

export function ByHand({ problem }: { problem: Problem }): JSX.Element {
  const job = useAnswer("tests", problem, lang());
  const zip = useJob("zipTests", (bytes) => download(`tests-${problem}.zip`, bytes));
  const tests = job.result;
  return (
    <div class="judge by-hand">
      <section class="card stack">
        <h2>{t("Run the tests on your computer")}</h2>
        <p class="muted">
          {t(
            "This page cannot run Java. But these are the same tests, and it can check what a program in any language prints.",
          )}
        </p>
        <ol class="recipe">
          <li>
            <p>{t("Download the tests, and unpack them beside your program.")}</p>
            <JobStatus job={job}>{t("Making the tests…")}</JobStatus>
            {tests && (
              <Button kind="primary" icon="download" onClick={() => zip.start(tests)}>
                {t("Download {count} tests", { count: tests.length })}
              </Button>
            )}
            <JobStatus job={zip}>{t("Packing the tests…")}</JobStatus>
          </li>
          <li>
            <p>
              {problem === "37"
                ? t(
                    "Give one to your program. It needs a main that reads and prints rows, with 0 for a blank.",
                  )
                : t("Give one to your program.")}
            </p>
            <pre class="quote">{COMMANDS}</pre>
            <p class="muted small">
              {tx("In PowerShell: {command}", { command: <code>{POWERSHELL}</code> })}
            </p>
          </li>
          <li>
            <p>
              {t("Paste what it prints. A test may have right answers other than its .out file.")}
            </p>
          </li>
        </ol>
        <h3>{t("Or let the command do all this")}</h3>
        <p class="muted">
          {tx(
            "It also finds a small counterexample. In nonet's source folder, {make} builds it, and {guide} says how to get it for Windows. Then run:",
            { make: <code>make</code>, guide: <code>docs/installing.md</code> },
          )}
        </p>
        <pre class="quote">
          build/nonet judge Main.java{problem === "2239" && " --layout rows --smallest"}
        </pre>
      </section>
      {tests && <Checker problem={problem} tests={tests} />}
    </div>
  );
}

function Checker({ problem, tests }: { problem: Problem; tests: Test[] }): JSX.Element {
  const { index, output, findings, job, show, write } = useOutputs(problem, tests);
  const [refusal, setRefusal] = useState("");
  const { puzzle, input, answer } = tests[index] as Test;
  const finding = findings[index];
  const names = tests.map(({ name }, i) => [i, `${i + 1}. ${capitalised(name)}`]);
  const open = async (file: File): Promise<void> => {
    setRefusal("");
    write(await textOf(file));
  };
  return (
    <section class="card stack" aria-label={t("Check an output")}>
      <Select
        label={t("Test")}
        options={Object.fromEntries(names)}
        value={String(index)}
        onChange={(value) => show(Number(value))}
      />
      <Strip verdicts={tests.map((_, i) => findings[i]?.verdict)} current={index} />
      <div class="exchange">
        <label class="field">
          <span>{t("Input")}</span>
          <textarea readOnly rows={9} value={input.trimEnd()} />
        </label>
        <label class="field">
          <span>{t("Your program's output")}</span>
          <textarea
            rows={9}
            placeholder={t("Paste it here.")}
            spellcheck={false}
            value={output}
            onInput={(event) => write(event.currentTarget.value)}
          />
        </label>
      </div>
      <div class="row">
        <CopyButton icon="copy" text={input}>
          {t("Copy the input")}
        </CopyButton>
        <FileButton onFile={(file) => open(file).catch((error) => setRefusal(error.message))}>
          {t("Open an output")}
        </FileButton>
        <Button icon="step" disabled={index === tests.length - 1} onClick={() => show(index + 1)}>
          {t("Next test")}
        </Button>
      </div>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      {job.error && <Notice tone="bad">{job.error}</Notice>}
      {finding?.verdict === "accepted" && <Notice tone="good" title={t("Right answer")} />}
      {finding?.reason && (
        <>
          <Notice tone="bad" title={t("Wrong answer")}>
            {sentence(finding.reason)}
          </Notice>
          <Boards puzzle={puzzle} solution={answer.replace(/\s/g, "")} finding={finding} />
        </>
      )}
    </section>
  );
}
