import "./watch.css";
import type { Method } from "nonet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { t, translated, tx } from "../language/translate";
import { Source } from "../puzzle/Source";
import { go, linkTo, replace, type ScreenProps } from "../shell/route";
import { Button } from "../ui/Button";
import { Choice, optionOf } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { withCommas } from "../ui/text";
import { METHODS, SAMPLES, TYPICAL } from "./methods";
import { frameOf, Pane } from "./Pane";
import { Transport } from "./Transport";
import { useLinkedStep } from "./useLinkedStep";
import { usePlayback } from "./usePlayback";
import { useRun } from "./useRun";

function whyUnwatchable(size: number): string {
  return size === 9
    ? t("This puzzle has rules of its own, and these methods know only the classic ones.")
    : t("This puzzle is {size} × {size}, and these methods work only on 9 × 9.", { size });
}

function PuzzleChooser(props: { puzzle: string; onPick(puzzle: string): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const pick = (puzzle: string): void => {
    setAsking(false);
    props.onPick(puzzle);
  };
  return (
    <div class="row chooser">
      <Choice
        label={t("Sample puzzle")}
        options={translated(SAMPLES)}
        value={props.puzzle}
        onChange={pick}
      />
      <Button icon="plus" onClick={() => setAsking(true)}>
        {t("Your puzzle")}
      </Button>
      {asking && (
        <Dialog title={t("Watch your own puzzle")} onClose={() => setAsking(false)}>
          <Source onPick={(puzzle, record) => pick(record?.classic ?? puzzle)} />
        </Dialog>
      )}
    </div>
  );
}

/** The link holds `puzzle`, `step`, and the methods `left` and `right`. `left` may be alone. */
export function Watch({ params }: ScreenProps): JSX.Element {
  const { puzzle = TYPICAL } = params;
  const examining = useAnswer("examine", puzzle);
  const found = examining.result;
  const classic = found?.classic;
  const first = optionOf(METHODS, params.left) ?? "scan";
  const second = params.left ? optionOf(METHODS, params.right) : "fewest";
  const runs = [useRun(classic, first), useRun(classic, second)].filter((run) => !!run);
  const length = runs.some((run) => run.filming.busy)
    ? 0
    : Math.max(...runs.map((run) => run.reel?.length ?? 0));
  const playback = usePlayback(puzzle, length);
  useLinkedStep(params, playback);
  const [heated, setHeated] = useState(true);

  const frames = runs.map((run) => frameOf(run, playback.at));
  // Both boards have one scale. Its least top keeps the first few tries pale.
  const hottest = Math.max(20, ...frames.flatMap((frame) => frame?.heat ?? []));
  const chosen = runs.map((run) => run.method);
  const choose = ([left, right]: Method[]): void =>
    replace("watch", { ...params, left, right, step: undefined });
  const rival = first === "fewest" ? "scan" : "fewest";
  const other = found && found.classic === undefined && whyUnwatchable(found.size);
  const error = examining.error ?? runs[0]?.filming.error;
  const diagnosis = found?.classic === undefined ? undefined : found.diagnosis;

  return (
    <>
      <div class="row spread watch-top">
        <div class="intro">
          <h1>{tx("Watch it {backtrack}", { backtrack: <em>{t("heading|backtrack")}</em> })}</h1>
          <p>{t("Every digit that a solver tries, and every one that it takes back.")}</p>
        </div>
        <PuzzleChooser
          puzzle={puzzle}
          onPick={(next) => go("watch", { ...params, puzzle: next, step: undefined })}
        />
      </div>
      {(diagnosis?.verdict === "none" || diagnosis?.verdict === "clash") && (
        <Notice tone="warn" title={t("This puzzle has no solution")}>
          {diagnosis.reason}
        </Notice>
      )}
      {other ? (
        <Notice tone="info" title={t("The puzzle of this link cannot be watched")}>
          {other} <a href={linkTo("puzzle", { puzzle })}>{t("Open it in Puzzle")}</a>
        </Notice>
      ) : error ? (
        <Notice tone="bad" title={t("The puzzle of this link cannot be watched")}>
          {error}
        </Notice>
      ) : (
        <>
          <div class="panes">
            {runs.map((run, i) => (
              <Pane
                key={i}
                label={i === 0 ? t("Method") : t("Second method")}
                run={run}
                frame={frames[i]}
                hottest={heated ? hottest : undefined}
                playing={playback.playing}
                onMethod={(method) => choose(chosen.with(i, method))}
              />
            ))}
          </div>
          <Transport playback={playback}>
            <Button icon="flame" pressed={heated} onClick={() => setHeated(!heated)}>
              {t("Heat")}
            </Button>
            <Button
              icon="copy"
              pressed={!!second}
              onClick={() => choose(second ? [first] : [first, rival])}
            >
              {t("Compare")}
            </Button>
          </Transport>
          <div class="row spread small">
            <p class="heat-key muted" hidden={!heated}>
              {t("Tries in a cell:")} 0 <i /> {withCommas(hottest)}
            </p>
            <p class="keys">
              {tx("{space} pauses · {left} {right} step", {
                space: <kbd>Space</kbd>,
                left: <kbd>←</kbd>,
                right: <kbd>→</kbd>,
              })}
            </p>
            <a href={linkTo("puzzle", { puzzle, view: "explain" })}>
              {t("See how a person would solve it")}
            </a>
          </div>
        </>
      )}
    </>
  );
}
