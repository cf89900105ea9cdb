import type { Step } from "@board/position.js";
import type { Verdict } from "nonet";
import type { JSX } from "preact";
import type { ResultOf } from "../engine/jobs";
import { Button } from "../ui/Button";
import { counted } from "../ui/text";
import { JobStatus } from "../ui/Working";
import { type Help, WHOLE } from "./useHint";
import { VerdictNotice } from "./Verdict";

const LEVELS = ["Where to look", "What to look for", "The whole step"];

function WholeStep({ step: { text } }: { step: Step }): JSX.Element {
  return (
    <>
      <h2>{text.title}</h2>
      <p class="result">{text.result}</p>
      <p>{text.reason}</p>
      {text.chains.map((chain) => (
        <p key={chain} class="chain">
          {chain}
        </p>
      ))}
    </>
  );
}

function Words({ hint, level }: { hint: ResultOf<"hints">; level: number }): JSX.Element {
  const { steps: [step, ...later] = [], mistakes, where, what, text } = hint;
  if (!step && !mistakes)
    return <VerdictNotice verdict={hint.status as Verdict} reason={hint.reason} />;
  if (level === 1) return <h2>{where}</h2>;
  if (!step) {
    const lines = (level === WHOLE ? text : what)?.split("\n") ?? [];
    return (
      <>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </>
    );
  }
  return (
    <>
      {level === WHOLE ? <WholeStep step={step} /> : <h2>{step.technique}</h2>}
      {level < WHOLE && <p>{where}</p>}
      {later.length > 0 && (
        <p class="muted small">The next digit takes {counted(later.length, "more step")}.</p>
      )}
    </>
  );
}

export function HintCard({ hint }: { hint: Help }): JSX.Element {
  const { job, level, more, close, apply } = hint;
  const { result } = job;
  const actions = [
    "Hint",
    "Tell me more",
    "Show me",
    result?.mistakes ? "Put it right" : "Take the step",
  ];
  const helps = !result || result.steps || result.mistakes;
  return (
    <section class={`card stack hint ${level > 0 ? "open" : ""}`} aria-label="Hint">
      <ol class="levels" aria-hidden="true">
        {LEVELS.map((name, i) => (
          <li key={name} class={i < level ? "reached" : undefined}>
            {name}
          </li>
        ))}
      </ol>
      <div class="hint-words" aria-live="polite">
        {level === 0 && (
          <p class="muted">
            Stuck? A hint checks your work first, then says as little as you like.
          </p>
        )}
        {result && <Words hint={result} level={level} />}
      </div>
      <JobStatus job={job}>Looking</JobStatus>
      <div class="row">
        {helps && (
          <Button
            kind="primary"
            icon={level === WHOLE ? "check" : "bulb"}
            onClick={level === WHOLE ? apply : more}
          >
            {actions[level]}
          </Button>
        )}
        {level > 0 && <Button onClick={close}>Close</Button>}
      </div>
    </section>
  );
}
