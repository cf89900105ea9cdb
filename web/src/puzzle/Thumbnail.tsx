import type { Backdrop, Cell } from "@board/position.js";
import type { ComponentChildren, JSX } from "preact";
import { Board } from "../ui/Board";

interface ThumbnailProps {
  backdrop: Backdrop;
  cells: Cell[];
  caption: string;
  onClick(): void;
  /** A further button. */
  children?: ComponentChildren;
}

/** An item of a list of the class "gallery". It is too small for marks. */
export function Thumbnail(props: ThumbnailProps): JSX.Element {
  const { backdrop, cells, caption, onClick, children } = props;
  const digits = cells.map(({ digit, given }) => ({ digit, given, marks: [] }));
  return (
    <li>
      <button type="button" class="thumbnail" title={caption} onClick={onClick}>
        <Board backdrop={backdrop} cells={digits} />
        <span>{caption}</span>
      </button>
      {children}
    </li>
  );
}
