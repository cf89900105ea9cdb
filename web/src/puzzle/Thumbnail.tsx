import type { Cell } from "@board/position.js";
import type { JSX } from "preact";
import { Board } from "../ui/Board";

interface ThumbnailProps {
  cells: Cell[];
  caption: string;
  onClick(): void;
}

/** An item of a list of the class "gallery". */
export function Thumbnail({ cells, caption, onClick }: ThumbnailProps): JSX.Element {
  return (
    <li>
      <button type="button" class="thumbnail" title={caption} onClick={onClick}>
        <Board cells={cells} />
        <span>{caption}</span>
      </button>
    </li>
  );
}
