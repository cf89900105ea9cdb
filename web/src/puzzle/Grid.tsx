import { frameOf, type Overlay } from "@board/board.js";
import type { Backdrop, Cell } from "@board/position.js";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/translate";
import { Board } from "../ui/Board";
import { useKeys } from "../ui/useKeys";
import { digitsTo, isSeen } from "./game";

interface GridProps {
  backdrop: Backdrop;
  peers: number[][];
  cells: Cell[];
  selected: number;
  onSelect(cell: number): void;
  /** While there is one, it is all that stands out. */
  overlay?: Overlay;
}

const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function toneOf({ cells, peers, selected }: GridProps, cell: number): Cell["tone"] {
  const digit = cells[cell]?.digit;
  if (digit && isSeen(cells, peers, cell, digit)) return "fault";
  if (cell === selected) return "selected";
  if (digit && digit === cells[selected]?.digit) return "twin";
  return peers[selected]?.includes(cell) ? "peer" : undefined;
}

function wordsFor({ side, symbols }: Backdrop, content: Cell, cell: number): string {
  const { digit, given, marks, notes = [], tone } = content;
  const spelt = (digits: number[]): string => digits.map((each) => symbols[each - 1]).join(" ");
  const parts = digit
    ? [given ? t("given {digit}", { digit: spelt([digit]) }) : spelt([digit])]
    : [
        marks.length > 0 && t("marks {digits}", { digits: spelt(marks) }),
        notes.length > 0 && t("notes {digits}", { digits: spelt(notes) }),
      ];
  const words = parts.filter(Boolean).join(", ") || t("blank");
  const place = { row: Math.floor(cell / side) + 1, column: (cell % side) + 1, words };
  return tone === "fault"
    ? t("Row {row}, column {column}: {words}, at fault", place)
    : t("Row {row}, column {column}: {words}", place);
}

/** Where the cells lie in a drawing, which may also have clues and names around them. */
function placeOf(backdrop: Backdrop, axes?: boolean): Record<string, string> {
  const { grid, before, width, height } = frameOf(backdrop, axes);
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return {
    left: share(before, width),
    top: share(before, height),
    width: share(grid, width),
    height: share(grid, height),
  };
}

/** The board, with a cell to select by touch, mouse or keys. */
export function Grid(props: GridProps): JSX.Element {
  const { backdrop, cells, selected, onSelect, overlay } = props;
  const { side } = backdrop;
  const table = useRef<HTMLTableElement>(null);
  const focus = (cell: number): void =>
    table.current?.querySelectorAll("td")[cell]?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (table.current?.contains(document.activeElement)) focus(selected);
  }, [selected]);

  useKeys((event) => {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const row = (Math.floor(selected / side) + move[0] + side) % side;
    focus(side * row + ((selected + move[1] + side) % side));
  });

  const shown = overlay
    ? cells
    : cells.map((content, cell) => ({ ...content, tone: toneOf(props, cell) }));
  const cellAt = (cell: number): JSX.Element => (
    <td
      key={cell}
      tabIndex={cell === selected ? 0 : -1}
      class={cell === selected ? "chosen" : undefined}
      aria-label={wordsFor(backdrop, shown[cell] as Cell, cell)}
      onFocus={() => onSelect(cell)}
    />
  );
  const lines = digitsTo(side).map((number) => number - 1);
  const place = placeOf(backdrop, overlay?.axes);
  return (
    <div class="grid">
      <Board backdrop={backdrop} cells={shown} {...(overlay ?? { lit: cells[selected]?.digit })} />
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows a table to be a grid. */}
      <table ref={table} role="grid" aria-label={t("The puzzle")} style={place}>
        <tbody>
          {lines.map((row) => (
            <tr key={row}>{lines.map((column) => cellAt(side * row + column))}</tr>
          ))}
        </tbody>
      </table>
      {/* The focus is elsewhere when the keypad is used, so what it did is said here. */}
      <p class="unseen" role="status">
        {!table.current?.contains(document.activeElement) &&
          wordsFor(backdrop, shown[selected] as Cell, selected)}
      </p>
    </div>
  );
}
