import type { Overlay } from "@board/board.js";
import { type Cell, sees } from "@board/position.js";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../ui/Board";
import { CLASSIC } from "../ui/classic";
import { useKeys } from "../ui/useKeys";
import { DIGITS, isRepeated } from "./game";

interface GridProps {
  cells: Cell[];
  selected: number;
  onSelect(cell: number): void;
  /** A digit was typed, or 0 to erase. */
  onDigit(digit: number, shifted: boolean): void;
  /** While there is one, it is all that stands out. */
  overlay?: Overlay;
}

const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function digitOf({ key, code }: KeyboardEvent): number | undefined {
  if (["Backspace", "Delete", "."].includes(key)) return 0;
  // With Shift the key is a sign, and only its code tells the digit.
  const figure = /^\d$/.test(key) ? key : code.match(/^Digit(\d)$/)?.[1];
  return figure === undefined ? undefined : Number(figure);
}

function toneOf(cells: Cell[], cell: number, selected: number): Cell["tone"] {
  const digit = cells[cell]?.digit;
  if (isRepeated(cells, cell)) return "fault";
  if (cell === selected) return "selected";
  if (digit && digit === cells[selected]?.digit) return "twin";
  return sees(CLASSIC, cell, selected) ? "peer" : undefined;
}

function wordsFor({ digit, given, marks, tone }: Cell, cell: number): string {
  const blank = marks.length > 0 ? `marks ${marks.join(" ")}` : "blank";
  const content = digit ? `${given ? "given " : ""}${digit}` : blank;
  const fault = tone === "fault" ? ", at fault" : "";
  return `Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}: ${content}${fault}`;
}

/** The board, with a cell to select by touch, mouse or keys. */
export function Grid({ cells, selected, onSelect, onDigit, overlay }: GridProps): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  const focus = (cell: number): void =>
    table.current?.querySelectorAll("td")[cell]?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (table.current?.contains(document.activeElement)) focus(selected);
  }, [selected]);

  useKeys((event) => {
    const move = MOVES[event.key];
    const digit = digitOf(event);
    if (event.altKey || event.ctrlKey || event.metaKey || (!move && digit === undefined)) return;
    event.preventDefault();
    if (!move) return onDigit(digit ?? 0, event.shiftKey && !/^\d$/.test(event.key));
    focus(9 * ((Math.floor(selected / 9) + move[0] + 9) % 9) + ((selected + move[1] + 9) % 9));
  });

  const shown = overlay
    ? cells
    : cells.map((content, cell) => ({ ...content, tone: toneOf(cells, cell, selected) }));
  const cellAt = (cell: number): JSX.Element => (
    <td
      key={cell}
      tabIndex={cell === selected ? 0 : -1}
      class={cell === selected ? "chosen" : undefined}
      aria-label={wordsFor(shown[cell] as Cell, cell)}
      onFocus={() => onSelect(cell)}
    />
  );
  return (
    <div class="grid">
      <Board cells={shown} {...overlay} />
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows a table to be a grid. */}
      <table ref={table} role="grid" aria-label="The puzzle">
        <tbody>
          {DIGITS.map((row) => (
            <tr key={row}>{DIGITS.map((column) => cellAt(9 * row + column - 10))}</tr>
          ))}
        </tbody>
      </table>
      {/* The focus is elsewhere when the keypad is used, so what it did is said here. */}
      <p class="unseen" role="status">
        {!table.current?.contains(document.activeElement) &&
          wordsFor(shown[selected] as Cell, selected)}
      </p>
    </div>
  );
}
