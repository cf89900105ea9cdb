import type { Judgement, Problem } from "nonet/internal";
import type { JSX } from "preact";
import { t } from "../../language/translate";
import { linkTo } from "../../shell/route";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { capitalised, withCommas } from "../../ui/text";
import { Working } from "../../ui/Working";
import { isBusy, type Judging } from "../useJudging";
import { Boards } from "./Boards";
import { Comparison, Pace } from "./Slowness";
import { Strip, toneOf } from "./Strip";
import {
  activityOf,
  headlineOf,
  inputOf,
  sentence,
  summaryOf,
  termsOf,
  VERDICTS,
  warnedLines,
  withRemarksTranslated,
} from "./words";

interface ReportProps {
  judging: Judging;
  /** The code has changed since. */
  stale: boolean;
  onCancel(): void;
  onLine(line: number): void;
}

export function Report({ judging, stale, onCancel, onLine }: ReportProps): JSX.Element {
  const { judgement, terms, error, download, overrun } = judging;
  const busy = isBusy(judging);
  const tests = judgement?.tests ?? [];
  const tone = toneOf(judgement?.verdict);
  const line = judgement?.line;
  const fetched =
    judging.stage === "fetching" && download ? download.done / download.total : undefined;
  const goTo = (line?: number) =>
    !!line &&
    !stale && (
      <Button icon="pencil" onClick={() => onLine(line)}>
        {t("Go to line {line}", { line: String(line) })}
      </Button>
    );
  return (
    <section class="card stack report" aria-label={t("Report")} data-busy={String(busy)}>
      <header class={`ruling ${tone}`}>
        <div role="status">
          <h2>
            {tone && <Icon name={tone === "good" ? "check" : "close"} />}
            {headlineOf(judging)}
          </h2>
          {judgement && tone && <p>{summaryOf(judgement)}</p>}
        </div>
        {terms && (
          <Strip
            verdicts={Array.from({ length: terms.tests }, (_, i) => tests[i]?.verdict)}
            current={busy && !tone ? tests.length : undefined}
          />
        )}
      </header>
      {busy && (
        <Working fraction={fetched} onCancel={onCancel}>
          {activityOf(judging)}
        </Working>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      {stale && !busy && (
        <p class="muted small">{t("This report is on the code as it was before.")}</p>
      )}
      {judgement?.mistake && (
        <div class="likely" role="status">
          <h3>{t("Likely mistake")}</h3>
          <p>{judgement.mistake}</p>
        </div>
      )}
      {judgement && (judgement.errors || !!line) && (
        <div class="stack errors">
          {judgement.errors && (
            <Quote
              text={withRemarksTranslated(judgement.errors)}
              title={t("Standard error")}
              end={judgement.verdict !== "compile error"}
            />
          )}
          {goTo(line)}
        </div>
      )}
      {overrun && overrun.line !== line && (
        <div class="stack errors">
          <Notice
            tone="warn"
            title={t("Line {line} uses an index outside an array", { line: String(overrun.line) })}
          >
            <p>
              <code>{overrun.message}</code>
            </p>
            <p>{t("An online judge may let that pass, give a wrong answer, or crash.")}</p>
          </Notice>
          {goTo(overrun.line)}
        </div>
      )}
      {judgement && terms && <Evidence judgement={judgement} problem={terms.problem} />}
      {judgement?.warnings && (
        <details>
          <summary>{t("The compiler's warnings")}</summary>
          <div class="stack errors">
            <Quote text={judgement.warnings} />
            {goTo(warnedLines(judgement.warnings)[0])}
          </div>
        </details>
      )}
      {tests.length > 0 && <Tests tests={tests} open={tone === "good"} />}
      {terms && tests.length > 0 && <p class="muted small">{termsOf(judging.entry, terms)}</p>}
    </section>
  );
}

function Evidence({ judgement, problem }: { judgement: Judgement; problem: Problem }): JSX.Element {
  const { counterexample, solution, comparison, pace, output, aside, reason } = judgement;
  // A program that is only slow fails on the puzzle of the comparison, which shows it better.
  const slow = comparison && (!counterexample || counterexample === comparison.puzzle);
  const puzzle = counterexample ?? comparison?.puzzle;
  return (
    <>
      {slow && <Comparison {...comparison} />}
      {!slow && counterexample && solution && (
        <>
          <p>
            <strong>{t("On this input:")}</strong> {sentence(reason ?? "")}
          </p>
          <Boards puzzle={counterexample} solution={solution} finding={judgement} />
        </>
      )}
      {puzzle && (
        <div class="row">
          {puzzle.includes(".") && (
            <Button
              icon="eye"
              href={linkTo("watch", { puzzle, left: "tables", right: slow ? "fewest" : "" })}
            >
              {t("Watch it being solved")}
            </Button>
          )}
          <CopyButton icon="copy" text={inputOf(puzzle, problem)}>
            {t("Copy the input")}
          </CopyButton>
        </div>
      )}
      {slow && pace && <Pace {...pace} />}
      {output && (
        <details open={!judgement.printed}>
          <summary>{t("What it printed")}</summary>
          <Quote text={output} />
        </details>
      )}
      {aside && (
        <details open>
          <summary>{t("What it printed, which is not judged")}</summary>
          <Quote text={aside} />
        </details>
      )}
    </>
  );
}

const MOST_QUOTED = 4000;
const scrollToEnd = (box: HTMLElement | null): void => box?.scrollTo(0, box.scrollHeight);

/** A program's own text: its start or, with `end`, its end. */
function Quote({ text, title, end }: { text: string; title?: string; end?: boolean }): JSX.Element {
  const cut = end ? `…${text.slice(-MOST_QUOTED)}` : `${text.slice(0, MOST_QUOTED)}…`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must reach.
    <pre class="quote" title={title} tabIndex={0} ref={end ? scrollToEnd : undefined}>
      {(text.length > MOST_QUOTED ? cut : text).trimEnd()}
    </pre>
  );
}

function Tests({ tests, open }: Pick<Judgement, "tests"> & { open: boolean }): JSX.Element {
  return (
    <details open={open}>
      <summary>{t("Each test")}</summary>
      <table class="tests">
        <thead>
          <tr>
            <th>{t("What it probes")}</th>
            <th>{t("Calls")}</th>
            <th>{t("Seconds")}</th>
          </tr>
        </thead>
        <tbody>
          {tests.map(({ name, verdict, seconds, calls }, i) => (
            <tr key={i} class={toneOf(verdict)}>
              <td>
                <Icon name={verdict === "accepted" ? "check" : "close"} />
                {capitalised(name)}
                <span class="unseen">: {t(VERDICTS[verdict])}</span>
              </td>
              <td>{withCommas(calls)}</td>
              <td>{seconds.toFixed(3)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
