import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useJob } from "../engine/useJob";
import { t } from "../language/translate";
import { replace } from "../shell/route";
import { Button } from "../ui/Button";
import { Select } from "../ui/Choice";
import { useKeys } from "../ui/useKeys";
import { useSpace } from "../ui/useSpace";
import { JobStatus } from "../ui/Working";
import { asGivens, useFinish } from "./draft";
import { Grid } from "./Grid";
import { digitsIn, put } from "./game";
import type { Sheet } from "./jobs";
import { Keypad, Mending } from "./Keypad";
import { digitOf, travelOf } from "./keys";
import { emptyGrid, SIZES } from "./names";
import { deskShape } from "./shape";
import { useGame } from "./useGame";
import { harmlessReason, VerdictNotice } from "./Verdict";

/** Until this share of the cells is given, several solutions are no news. It is 17 of 81. */
const LEAST_SHARE = 0.2;
/** The verdict waits for a pause in the typing. */
const PAUSE_MS = 250;

/** For typing the givens, one cell after another. */
export function Editor({ sheet }: { sheet: Sheet }): JSX.Element {
  const { puzzle, size, backdrop, peers } = sheet;
  const draft = useGame("draft", sheet);
  const { cells, write } = draft;
  const { job, finish } = useFinish(sheet, draft);
  const [selected, setSelected] = useState(0);
  // After the last cell is typed the selection cannot move on, so Backspace erases that cell.
  const [atEnd, setAtEnd] = useState(false);
  const digits = digitsIn(cells);
  const count = digits.filter(Boolean).length;

  const { result, start: diagnose, clear } = useJob("diagnoseDraft");
  useEffect(() => {
    clear();
    const timer = setTimeout(diagnose, PAUSE_MS, { puzzle, size }, digits);
    return () => clearTimeout(timer);
  }, [digits.join()]);

  const last = cells.length - 1;
  const type = (digit: number): void => {
    write(put(cells, selected, digit));
    setAtEnd(selected === last);
    setSelected(Math.min(selected + 1, last));
  };
  const backspace = (): void => {
    const cell = atEnd && selected === last ? last : Math.max(0, selected - 1);
    write(put(cells, cell, 0));
    setAtEnd(false);
    setSelected(cell);
  };
  const eraseHere = (): void => write(put(cells, selected, 0));
  useKeys((event) => {
    const digit = digitOf(event, backdrop);
    const typing = digit === undefined ? travelOf(event, draft) : () => type(digit);
    const action = { Backspace: backspace, Delete: eraseHere }[event.key] ?? typing;
    if (action) event.preventDefault();
    action?.();
  });
  useSpace(() => type(0));

  const news = result && (result.verdict !== "multiple" || count > LEAST_SHARE * cells.length);
  return (
    <>
      <div class="desk-top">
        <div class="heading">
          <h1>{t("Type the givens")}</h1>
          <span class="tag info">{t("Givens: {count}", { count })}</span>
        </div>
      </div>
      <div class="desk" style={deskShape(backdrop)}>
        <Grid
          backdrop={backdrop}
          peers={peers}
          cells={asGivens(cells)}
          selected={selected}
          onSelect={setSelected}
        />
        <div class="stack side">
          <Keypad backdrop={backdrop} cells={cells} onDigit={type} />
          <div class="tools">
            <Button icon="step" onClick={() => type(0)}>
              {t("Blank")}
            </Button>
            <Mending table={draft} onErase={digits[selected] ? eraseHere : backspace} />
            <Button kind="primary" icon="check" onClick={finish}>
              {t("Done")}
            </Button>
          </div>
          <JobStatus job={job}>{t("Opening the puzzle")}</JobStatus>
          {news && <VerdictNotice verdict={result.verdict}>{harmlessReason(result)}</VerdictNotice>}
          <p class="muted">
            {t(
              "Each digit moves on to the next cell, and so does a blank: Space or a full stop. Backspace goes back.",
            )}
          </p>
          <div class="export">
            {puzzle === emptyGrid(size) && (
              <Select
                label={t("Size")}
                options={SIZES}
                value={`${size}`}
                onChange={(side) => replace("puzzle", { puzzle: emptyGrid(+side), view: "edit" })}
              />
            )}
            <Button onClick={() => write(cells.map((content) => ({ ...content, digit: 0 })))}>
              {t("Clear the grid")}
            </Button>
          </div>
        </div>
      </div>
    </>
  );
}
