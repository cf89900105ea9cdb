import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../shell/route";
import { Button } from "../ui/Button";
import { useKeys } from "../ui/useKeys";
import { Grid } from "./Grid";
import { enter, erase, fillMarks, isSolved, toggleMark } from "./game";
import { HintCard } from "./HintCard";
import { Keypad } from "./Keypad";
import type { Table } from "./useGame";
import { useHint } from "./useHint";

function Solved(): JSX.Element {
  return (
    <section class="card stack hint" role="status">
      <h2>Solved</h2>
      <p class="muted">Every row, column and box has each digit once.</p>
      <Button kind="primary" href={linkTo("puzzle", { view: "new" })}>
        Another puzzle
      </Button>
    </section>
  );
}

export function Play({ table }: { table: Table }): JSX.Element {
  const { cells, write, undo, redo } = table;
  const [selected, setSelected] = useState(() =>
    Math.max(
      0,
      cells.findIndex((cell) => !cell.digit),
    ),
  );
  const [pencil, setPencil] = useState(false);
  const hint = useHint(table);
  const solved = isSolved(cells);

  const type = (digit: number, shifted = false): void => {
    if (digit === 0) write(erase(cells, selected));
    else write((pencil !== shifted ? toggleMark : enter)(cells, selected, digit));
  };
  useKeys((event) => {
    const commands = { z: event.shiftKey ? redo : undo, y: redo };
    const letters = { p: () => setPencil(!pencil), h: hint.more, escape: hint.close };
    const actions: Record<string, (() => void) | undefined> =
      event.ctrlKey || event.metaKey ? commands : letters;
    const action = actions[event.key.toLowerCase()];
    if (!action || event.altKey) return;
    event.preventDefault();
    action();
  });

  return (
    <div class={`desk play ${solved ? "solved" : ""}`}>
      <Grid
        cells={hint.cells ?? cells}
        overlay={solved ? {} : hint.overlay}
        selected={selected}
        onSelect={setSelected}
        onDigit={type}
      />
      <div class="stack side">
        <Keypad cells={cells} pencil={pencil} onDigit={type} />
        <div class="tools">
          <Button icon="pencil" pressed={pencil} onClick={() => setPencil(!pencil)}>
            Pencil
          </Button>
          <Button
            icon="marks"
            title="Write every candidate in the cells that have no marks"
            onClick={() => write(fillMarks(cells))}
          >
            Fill in
          </Button>
          <Button icon="undo" disabled={!undo} onClick={undo}>
            Undo
          </Button>
          <Button icon="redo" disabled={!redo} onClick={redo}>
            Redo
          </Button>
          <Button icon="restart" onClick={table.restart}>
            Restart
          </Button>
        </div>
        {solved ? <Solved /> : <HintCard hint={hint} />}
        <p class="keys">
          <kbd>1</kbd>–<kbd>9</kbd> enter, and with <kbd>Shift</kbd> mark · <kbd>P</kbd> pencil ·{" "}
          <kbd>H</kbd> hint · <kbd>Ctrl</kbd> <kbd>Z</kbd> undo
        </p>
      </div>
    </div>
  );
}
