import { cellsOf } from "@board/position.js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useJob } from "../engine/useJob";
import { linkTo } from "../shell/route";
import { Button } from "../ui/Button";
import { CLASSIC } from "../ui/classic";
import { counted } from "../ui/text";
import { Grid } from "./Grid";
import { Keypad } from "./Keypad";
import { VerdictNotice } from "./Verdict";

export const EMPTY = ".".repeat(81);

/** No puzzle with fewer has one solution, so until then that is no news. */
const FEWEST_GIVENS = 17;
/** The verdict waits for a pause in the typing. */
const PAUSE_MS = 250;

/** For typing the givens. The address follows them, so a reload loses none. */
export function Editor({ start }: { start: string }): JSX.Element {
  const [givens, setGivens] = useState(start);
  const [selected, setSelected] = useState(0);
  const { result, start: diagnose, clear } = useJob("diagnose");
  useEffect(() => {
    clear();
    const timer = setTimeout(diagnose, PAUSE_MS, givens);
    return () => clearTimeout(timer);
  }, [givens]);
  const cells = cellsOf(CLASSIC, givens);
  const count = cells.filter((cell) => cell.given).length;

  const change = (puzzle: string): void => {
    setGivens(puzzle);
    history.replaceState(null, "", linkTo("puzzle", { puzzle, view: "edit" }));
  };
  const type = (digit: number): void => {
    change(givens.slice(0, selected) + (digit || ".") + givens.slice(selected + 1));
    setSelected(Math.min(selected + 1, 80));
  };
  const news = result && (result.verdict !== "multiple" || count >= FEWEST_GIVENS);
  return (
    <>
      <div class="desk-top">
        <h1>Type the givens</h1>
        <span class="tag info">{counted(count, "given")}</span>
      </div>
      <div class="desk">
        <Grid cells={cells} selected={selected} onSelect={setSelected} onDigit={type} />
        <div class="stack side">
          <Keypad cells={cells} onDigit={type} />
          <div class="row">
            <Button kind="primary" icon="check" href={linkTo("puzzle", { puzzle: givens })}>
              Done
            </Button>
            <Button onClick={() => change(EMPTY)}>Clear the grid</Button>
          </div>
          <p class="muted">
            Each digit moves on to the next cell, and so does a blank: 0, a full stop or Erase.
          </p>
          {news && <VerdictNotice {...result} />}
        </div>
      </div>
    </>
  );
}
