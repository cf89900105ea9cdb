import type { Backdrop, Cell } from "@board/position.js";
import type { JSX } from "preact";
import { t } from "../language/translate";
import { Button } from "../ui/Button";
import type { Pencil } from "./game";
import type { Table } from "./useGame";

interface KeypadProps {
  backdrop: Backdrop;
  cells: Cell[];
  pencil?: Pencil;
  onDigit(digit: number): void;
}

export function Keypad({ backdrop, cells, pencil, onDigit }: KeypadProps): JSX.Element {
  const left = (digit: number): number =>
    Math.max(0, backdrop.side - cells.filter((cell) => cell.digit === digit).length);
  return (
    <fieldset class={`keypad ${pencil ?? ""}`} aria-label={t("Digits")}>
      {backdrop.symbols.map((symbol, i) => (
        <Button
          key={symbol}
          label={symbol}
          title={t("{count} left", { count: left(i + 1) })}
          onClick={() => onDigit(i + 1)}
        >
          <b class={left(i + 1) === 0 ? "spent" : undefined}>{symbol}</b>
          <small data-left={left(i + 1) || ""} />
        </Button>
      ))}
    </fieldset>
  );
}

/** The tools that take writing back, in a game and in a draft. */
export function Mending({ table, onErase }: { table: Table; onErase(): void }): JSX.Element {
  return (
    <>
      <Button icon="erase" onClick={onErase}>
        {t("Erase")}
      </Button>
      <Button icon="undo" disabled={!table.undo} onClick={table.undo}>
        {t("Undo")}
      </Button>
      <Button icon="redo" disabled={!table.redo} onClick={table.redo}>
        {t("Redo")}
      </Button>
    </>
  );
}
