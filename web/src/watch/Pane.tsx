import { type Cell, cellsOf } from "@board/position.js";
import type { Method } from "nonet";
import type { JSX } from "preact";
import { phrase, t, translated } from "../language/translate";
import { Board } from "../ui/Board";
import { Button } from "../ui/Button";
import { Select } from "../ui/Choice";
import { CLASSIC } from "../ui/classic";
import { withCommas } from "../ui/text";
import { JobStatus } from "../ui/Working";
import { IDEAS, METHODS } from "./methods";
import { type Frame, lastFrame } from "./reel";
import { FILMED_CALLS, type Run } from "./useRun";

const ENDINGS = {
  solved: { tone: "good", words: phrase("method|Solved") },
  "no solution": { tone: "bad", words: phrase("method|No solution") },
  stalled: { tone: "warn", words: phrase("method|Stalled") },
  "gave up": { tone: "warn", words: phrase("method|Not done yet") },
};

export function frameOf(run: Run, at: number): Frame | undefined {
  const frame = run.reel?.frame(at);
  const finished = frame?.ending && run.finishing.result;
  return finished ? lastFrame(finished) : frame;
}

function cellsIn(givens: string, frame?: Frame, hottest?: number): Cell[] {
  return cellsOf(CLASSIC, givens, frame?.grid).map((content, cell) => ({
    ...content,
    // The root keeps cells with few tries in sight beside those with thousands.
    heat: hottest && Math.sqrt((frame?.heat[cell] ?? 0) / hottest),
    tone: cell === frame?.cell ? "selected" : undefined,
  }));
}

function lastMove({ cell, grid }: Frame): string {
  if (cell === undefined) return t("Ready");
  const name = `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
  const digit = grid.charAt(cell);
  return digit === "."
    ? t("Clears {name}", { name })
    : t("Tries {digit} in {name}", { digit, name });
}

function Figure({ name, value = 0 }: { name: string; value?: number }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{withCommas(value)}</dd>
    </div>
  );
}

interface PaneProps {
  label: string;
  run: Run;
  frame?: Frame;
  /** The tries that get the strongest colour. Without it there is no heat map. */
  hottest?: number;
  playing: boolean;
  onMethod(method: Method): void;
}

/** One method at work: its board, and the count of what it has done. */
export function Pane({ label, run, frame, hottest, playing, onMethod }: PaneProps): JSX.Element {
  const { method, reel, filming, finishing } = run;
  const ending = frame?.ending && ENDINGS[frame.ending];
  const unfinished = frame?.ending === "gave up";
  return (
    <section class="card pane" aria-label={label}>
      <div class="pane-method">
        <Select label={label} options={translated(METHODS)} value={method} onChange={onMethod} />
        <p class="muted small">{t(IDEAS[method])}</p>
      </div>
      <Board
        label={t(METHODS[method])}
        cells={cellsIn(reel?.trace.start.grid ?? "", frame, hottest)}
      />
      <div class="pane-work" aria-live={playing || finishing.busy ? "off" : "polite"}>
        <dl class="figures">
          <Figure name={t("Calls")} value={frame?.calls} />
          <Figure
            name={t("Digits tried")}
            value={frame?.heat.reduce((sum, tries) => sum + tries)}
          />
          <Figure name={t("Cells read")} value={frame?.inspected} />
        </dl>
        {frame && (
          <p class={`tag ${ending?.tone ?? "info"}`}>
            {ending ? t(ending.words) : lastMove(frame)}
          </p>
        )}
      </div>
      <div class="pane-more stack">
        <JobStatus job={filming} fraction={(filming.progress?.done ?? 0) / FILMED_CALLS}>
          {t("Recording")}
        </JobStatus>
        {unfinished && (
          <JobStatus job={finishing}>
            {t("{calls} calls", { calls: finishing.progress?.done ?? 0 })}
          </JobStatus>
        )}
        {unfinished && !finishing.busy && !finishing.cancelled && (
          <div class="row spread">
            <p class="muted small">
              {t("Only the first {calls} calls are recorded.", { calls: FILMED_CALLS })}
            </p>
            <Button onClick={run.finish}>{t("Run to the end")}</Button>
          </div>
        )}
      </div>
    </section>
  );
}
