// A setter's view: clues are switched off and on, givens are changed, and the findings follow.
import { type Cell, cellsOf, withTone } from "@board/position.js";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { t } from "../language/translate";
import type { Params } from "../shell/route";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { useKeys } from "../ui/useKeys";
import { JobStatus } from "../ui/Working";
import { Clues, named, type Switch, switchesOf } from "./Clues";
import { asGivens, useFinish } from "./draft";
import { Grid } from "./Grid";
import { digitsIn, enter, put } from "./game";
import type { Sheet, Subject } from "./jobs";
import { Keypad, Mending } from "./Keypad";
import { digitOf, travelOf } from "./keys";
import { BAND_NAMES, inUsualSymbols } from "./names";
import { figureOf } from "./RatingCard";
import { deskShape } from "./shape";
import { useGame } from "./useGame";
import { Solutions, VerdictNotice } from "./Verdict";

function Rated({ subject }: { subject: Subject }): JSX.Element {
  const job = useAnswer("rate", subject, false);
  const { band, technique = "" } = job.result ?? {};
  if (!job.result || !band) return <JobStatus job={job}>{t("Rating it")}</JobStatus>;
  const words = { band: t(BAND_NAMES[band]), rating: figureOf(job.result), technique };
  return <p role="status">{t("{band}, rated {rating}. Hardest step: {technique}", words)}</p>;
}

interface BenchProps {
  sheet: Sheet;
  /** `off` lists the clues that are switched off, and `possible` shows or hides those digits. */
  params: Params;
  onChange(params: Params): void;
}

export function Bench({ sheet, params, onChange }: BenchProps): JSX.Element {
  const { puzzle, size } = sheet;
  const draft = useGame("draft", sheet);
  const { cells, start, write } = draft;
  const listed = params.off?.split(".") ?? [];
  const off = [...sheet.clues.keys()].filter((index) => listed.includes(`${index}`));
  const { job: finishing, finish } = useFinish(sheet, draft, off);
  const [selected, setSelected] = useState(0);
  const [pointed, setPointed] = useState<number[]>([]);

  const revising = useAnswer("revise", { puzzle, size }, digitsIn(cells), off);
  const revised = revising.result;
  const subject = revised && { puzzle: revised.puzzle, size, ignoreProse: true };
  const finding = useAnswer("findings", subject);
  const { status, reason } = finding.result ?? {};
  const sparing = useAnswer("spare", status === "unique" ? subject : undefined);
  // The last drawing stays until the next is ready, so that the board does not blink.
  const drawn = useRef(sheet);
  drawn.current = revised ?? drawn.current;
  const backdrop = { ...drawn.current.backdrop, symbols: sheet.backdrop.symbols };

  // The possible digits of an untouched puzzle all but solve it, so there they must be asked for.
  const touched = off.length > 0 || digitsIn(cells).join() !== digitsIn(start).join();
  const showing = params.possible ? params.possible === "on" : touched && status === "multiple";
  const possible = useAnswer("possible", showing ? subject : undefined);

  const type = (digit: number): void => write(enter(cells, selected, digit));
  useKeys((event) => {
    const digit = digitOf(event, backdrop);
    const action = digit === undefined ? travelOf(event, draft) : () => type(digit);
    if (action) event.preventDefault();
    action?.();
  });

  const switches = switchesOf(sheet, draft, off);
  const flip = ({ index, cells: [cell = 0], on }: Switch): void => {
    if (index === undefined) write(put(cells, cell, on ? 0 : (start[cell]?.digit ?? 0)));
    else onChange({ off: (on ? [...off, index] : off.filter((i) => i !== index)).join(".") });
  };
  const conflict = named(switches, size, finding.result?.conflict);
  const spare = named(switches, size, sparing.result);

  const picture = (): Cell[] => {
    const digits = possible.result && inUsualSymbols(drawn.current.backdrop, possible.result);
    const marks = digits ? cellsOf(backdrop, "", "", digits) : cells;
    const plain = asGivens(cells).map((content, i) => ({
      ...content,
      marks: marks[i]?.marks ?? [],
    }));
    const cellsIn = (some: Switch[]): number[] => some.flatMap((each) => each.cells);
    const spareGivens = cellsIn(spare.filter(({ index }) => index === undefined));
    const found = withTone(withTone(plain, spareGivens, "peer"), cellsIn(conflict), "fault");
    return withTone(found, pointed, "focus");
  };
  const reset = (): void => {
    write(start);
    onChange({ off: undefined });
  };
  return (
    <div class="desk bench" style={deskShape(backdrop)}>
      <Grid
        backdrop={backdrop}
        peers={sheet.peers}
        cells={picture()}
        overlay={{ axes: true }}
        selected={selected}
        onSelect={setSelected}
      />
      <div class="stack side">
        <Keypad backdrop={backdrop} cells={cells} onDigit={type} />
        <div class="tools">
          <Mending table={draft} onErase={() => type(0)} />
          <Button icon="restart" disabled={!touched} onClick={reset}>
            {t("Reset")}
          </Button>
          <Button
            icon="fill"
            pressed={showing}
            onClick={() => onChange({ possible: showing ? "off" : "on" })}
          >
            {t("Possible")}
          </Button>
          <Button icon="play" disabled={!touched} onClick={finish}>
            {t("Play this")}
          </Button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: On a phone it scrolls. */}
        <section class="stack findings" aria-label={t("Findings")} tabIndex={0}>
          {revising.error && <JobStatus job={revising}>{t("Checking it")}</JobStatus>}
          <JobStatus job={finishing}>{t("Opening the puzzle")}</JobStatus>
          <JobStatus job={finding}>{t("Checking it")}</JobStatus>
          {status && (
            <VerdictNotice verdict={status}>
              {conflict.length > 0
                ? t("In conflict: {clues}", {
                    clues: conflict.map(({ label }) => label).join(", "),
                  })
                : (status !== "multiple" || showing) && reason}
            </VerdictNotice>
          )}
          {subject && status === "multiple" && <Solutions subject={subject} />}
          {subject && status === "unique" && <Rated subject={subject} />}
          <JobStatus job={possible}>{t("Finding the possible digits")}</JobStatus>
          <JobStatus job={sparing}>{t("Looking for spare clues")}</JobStatus>
          {sparing.result && (
            <p role="status">
              {spare.length > 0
                ? t("Spare: {count}. Any one of them could go.", { count: spare.length })
                : t("No clue or given is spare.")}
            </p>
          )}
        </section>
        {sheet.passedOver && (
          <Notice tone="info" title={t("This is by the rules that were read")}>
            {t("Not read: {what}", { what: sheet.passedOver })}
          </Notice>
        )}
        <Clues
          switches={switches}
          conflict={conflict}
          spare={spare}
          onFlip={flip}
          onPoint={setPointed}
        />
      </div>
    </div>
  );
}
