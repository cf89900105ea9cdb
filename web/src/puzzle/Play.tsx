import type { Cell } from "@board/position.js";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useJob } from "../engine/useJob";
import { t, tx } from "../language/translate";
import { linkTo } from "../shell/route";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { useKeys } from "../ui/useKeys";
import { useSpace } from "../ui/useSpace";
import { Combinations, isCage } from "./Combinations";
import { Grid } from "./Grid";
import * as game from "./game";
import { HintCard } from "./HintCard";
import type { Sheet, Subject } from "./jobs";
import { Keypad, Mending } from "./Keypad";
import { digitOf, legendOf, travelOf } from "./keys";
import { cellName } from "./names";
import { RulesCard } from "./RulesCard";
import { deskShape } from "./shape";
import { useGame } from "./useGame";
import { useHint } from "./useHint";

const PENS: (game.Pencil | undefined)[] = [undefined, "notes", "marks"];

function Solved({ byReadRules }: { byReadRules: boolean }): JSX.Element {
  return (
    <section class="card stack hint" role="status">
      <h2>{t("Solved")}</h2>
      <p class="muted">
        {byReadRules ? t("Every rule that was read holds.") : t("Every rule holds.")}
      </p>
      <Button kind="primary" href={linkTo("puzzle", { view: "new" })}>
        {t("Another puzzle")}
      </Button>
    </section>
  );
}

function KeyHelp(): JSX.Element {
  const key = (name: string): JSX.Element => <kbd>{name}</kbd>;
  return (
    <p class="keys">
      {tx(
        "With {shift}, a digit goes in a corner, and with {ctrl} in the centre. {space} changes the pen, and {hint} hints.",
        { shift: key("Shift"), ctrl: key("Ctrl"), space: key("Space"), hint: key("?") },
      )}
    </p>
  );
}

/** What the last key could not do. It goes with the next move. */
function useRemark(cells: Cell[], selected: number): [string, (remark: string) => void] {
  const [remark, setRemark] = useState("");
  useLayoutEffect(() => setRemark(""), [JSON.stringify(cells), selected]);
  return [remark, setRemark];
}

/** The rule that a full grid breaks, or "" if it is solved. */
function useFault(subject: Subject, cells: Cell[]): string | undefined {
  const job = useJob("faults");
  const digits = game.digitsIn(cells);
  useLayoutEffect(() => {
    if (game.isFull(cells)) job.start([{ ...subject, digits }]);
    else job.clear();
  }, [digits.join()]);
  return job.result?.[0];
}

interface PlayProps {
  sheet: Sheet;
  subject: Subject;
  /** What is amiss with the puzzle. */
  children?: ComponentChildren;
}

export function Play({ sheet, subject, children }: PlayProps): JSX.Element {
  const { backdrop, peers, size } = sheet;
  const table = useGame("game", sheet);
  const { cells, start, write } = table;
  const [selected, setSelected] = useState(() => Math.max(0, game.digitsIn(cells).indexOf(0)));
  const [pen, setPen] = useState<game.Pencil>();
  const [combining, setCombining] = useState(false);
  const [remark, setRemark] = useRemark(cells, selected);
  const hint = useHint(sheet, subject, table);
  const fault = useFault(subject, cells);
  const solved = fault === "";

  const type = (digit: number, pencil = pen): void => {
    if (digit === 0) write(game.erase(cells, selected));
    else if (!pencil) write(game.enter(cells, selected, digit));
    else if (cells[selected]?.digit) return;
    else if (!game.isSeen(cells, peers, selected, digit)) {
      write(game.toggle(cells, selected, pencil, digit));
    } else {
      const names = { cell: cellName(size, selected), digit: backdrop.symbols[digit - 1] ?? "" };
      setRemark(t("{cell} already sees {digit}.", names));
    }
  };
  const nextPen = (): void => setPen(PENS[(PENS.indexOf(pen) + 1) % PENS.length]);
  const actionOf = (event: KeyboardEvent): (() => void) | undefined => {
    const digit = digitOf(event, backdrop);
    const commanding = event.ctrlKey || event.metaKey || event.altKey;
    // Some keyboards need Shift for a figure.
    const shifted = event.shiftKey && !/^\d$/.test(event.key);
    const pencil = commanding ? "marks" : shifted ? "notes" : pen;
    if (digit !== undefined) return () => type(digit, pencil);
    if (commanding) return travelOf(event, table);
    return { P: nextPen, H: hint.more, "?": hint.more, ESCAPE: hint.close }[legendOf(event)];
  };
  useKeys((event) => {
    const action = actionOf(event);
    if (action) event.preventDefault();
    action?.();
  });
  useSpace(nextPen);

  const penButton = (pencil: game.Pencil, name: string, title: string): JSX.Element => (
    <Button
      icon={pencil}
      title={title}
      pressed={pen === pencil}
      onClick={() => setPen(pen === pencil ? undefined : pencil)}
    >
      {name}
    </Button>
  );
  return (
    <div class={`desk play ${solved ? "solved" : ""}`} style={deskShape(backdrop)}>
      <Grid
        backdrop={backdrop}
        peers={peers}
        cells={hint.cells ?? game.visible(cells, peers)}
        overlay={solved ? {} : hint.overlay}
        selected={selected}
        onSelect={setSelected}
      />
      <div class="stack side">
        <Keypad backdrop={backdrop} cells={cells} pencil={pen} onDigit={type} />
        <div class="tools">
          {penButton("notes", t("Corner"), t("Notes: places where a digit might go"))}
          {penButton("marks", t("Centre"), t("Marks: all the digits that a cell might be"))}
          <Mending table={table} onErase={() => type(0)} />
          <Button kind="primary" icon="bulb" disabled={solved} onClick={hint.more}>
            {t("Hint")}
          </Button>
        </div>
        {combining && <Combinations sheet={sheet} cells={cells} selected={selected} />}
        {solved && <Solved byReadRules={!!sheet.passedOver} />}
        {fault && hint.level === 0 && (
          <Notice tone="bad" title={t("The grid is full, but not right")}>
            {fault}
          </Notice>
        )}
        {hint.level > 0 && !solved && <HintCard hint={hint} />}
        {children}
        <div class="row more-tools">
          <Button
            icon="fill"
            title={t("Write every candidate in the cells that have no marks")}
            onClick={() => write(game.fillMarks(cells, start, peers))}
          >
            {t("Fill in")}
          </Button>
          {sheet.clues.some(isCage) && (
            <Button icon="plus" pressed={combining} onClick={() => setCombining(!combining)}>
              {t("Combinations")}
            </Button>
          )}
          <Button icon="restart" onClick={() => write(start)}>
            {t("Restart")}
          </Button>
          <Button icon="pencil" href={linkTo("puzzle", { puzzle: sheet.puzzle, view: "edit" })}>
            {t("Edit the givens")}
          </Button>
        </div>
        <RulesCard sheet={sheet} />
        <KeyHelp />
      </div>
      <span class={remark ? "toast" : "unseen"} role="status">
        {remark}
      </span>
    </div>
  );
}
