import type { Step } from "@board/position.js";
import type { Verdict } from "nonet";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { phrase, t } from "../language/translate";
import { Button } from "../ui/Button";
import { JobStatus } from "../ui/Working";
import { type Help, WHOLE } from "./useHint";
import { VerdictNotice } from "./Verdict";

const LEVELS = [phrase("Where to look"), phrase("What to look for"), phrase("The whole step")];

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

/** The engine's own words, which are in English. */
function Words({ hint: { job, level, steps } }: { hint: Help }): JSX.Element | null {
  const { where, what, text } = job.result ?? {};
  const [step] = steps;
  if (level === 1) return where ? <h2>{where}</h2> : null;
  if (step && level === WHOLE) return <WholeStep step={step} />;
  const lines = (step ? where : level === WHOLE ? text : what)?.split("\n") ?? [];
  return (
    <>
      {step && <h2>{step.technique}</h2>}
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
}

export function HintCard({ hint }: { hint: Help }): JSX.Element {
  const { job, level, steps, more, close, apply } = hint;
  const { result } = job;
  const helps = result && (result.steps || result.mistakes);
  const last = result?.mistakes ? t("Put it right") : t("Take the step");
  const card = useRef<HTMLElement>(null);
  // On a phone the board stays at the top, and would cover a card that had scrolled under it.
  useLayoutEffect(() => {
    const grid = card.current?.closest(".desk")?.querySelector(".grid");
    if (grid && getComputedStyle(grid).position === "sticky") grid.parentElement?.scrollIntoView();
  }, [result, level, steps.length]);
  return (
    <section ref={card} class="card stack hint open" aria-label={t("Hint")}>
      <ol class="levels" aria-hidden="true">
        {LEVELS.map((name, i) => (
          <li key={name} class={i < level ? "reached" : undefined}>
            {t(name)}
          </li>
        ))}
      </ol>
      <div class="hint-words" aria-live="polite" lang="en">
        {helps && <Words hint={hint} />}
      </div>
      {level > 1 && steps.length > 1 && (
        <p class="muted small">
          {t("Further steps to the next digit: {count}", { count: steps.length - 1 })}
        </p>
      )}
      {result && !helps && result.status !== "solved" && (
        <VerdictNotice verdict={result.status as Verdict}>
          {t("Only a puzzle with one solution has hints.")}
        </VerdictNotice>
      )}
      <JobStatus job={job}>{t("Looking")}</JobStatus>
      <div class="row">
        {helps && (
          <Button
            kind="primary"
            icon={level === WHOLE ? "check" : "bulb"}
            onClick={level === WHOLE ? apply : more}
          >
            {[t("Tell me more"), t("Show me"), last][level - 1]}
          </Button>
        )}
        <Button onClick={close}>{t("Close")}</Button>
      </div>
    </section>
  );
}
