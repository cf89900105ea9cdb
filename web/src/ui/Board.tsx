import { describeBoard, drawBoard, type Overlay } from "@board/board.js";
import type { Backdrop, Cell } from "@board/position.js";
import type { JSX } from "preact";
import { CLASSIC } from "./classic";

interface BoardProps extends Overlay {
  /** The size, regions, rules and symbols. By default those of a classic puzzle. */
  backdrop?: Backdrop;
  /** `cellsOf` makes these from text. One with the tone "fault" is marked in red. */
  cells: Cell[];
  /** What it is a picture of. Without this, screen readers pass over it. */
  label?: string;
}

/** The board of `explain --to html`. It is as wide as its parent. */
export function Board({ backdrop = CLASSIC, cells, label, ...overlay }: BoardProps): JSX.Element {
  return (
    <div
      role="img"
      aria-hidden={!label}
      aria-label={label && `${label}. ${describeBoard(backdrop, cells)}`}
      dangerouslySetInnerHTML={{ __html: drawBoard(backdrop, cells, overlay) }}
    />
  );
}
