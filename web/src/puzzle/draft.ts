// Givens that are being changed, in the editor or on the bench. They are stored as a game is.
import type { Cell } from "@board/position.js";
import { useJob } from "../engine/useJob";
import { go } from "../shell/route";
import { load, remove } from "../shell/storage";
import { digitsIn, startOf } from "./game";
import type { Sheet } from "./jobs";
import { cellsIn } from "./saved";
import { shelve } from "./shelve";
import { slotFor, type Table } from "./useGame";

export const asGivens = (cells: Cell[]): Cell[] =>
  cells.map(({ digit, marks }) => ({ digit, marks, given: digit > 0 }));

/** Makes a puzzle of a draft, and opens it with all that was played on the one that it came from. */
export function useFinish(sheet: Sheet, draft: Table, off: number[] = []) {
  const job = useJob("revise", (revised) => {
    const played = load(slotFor("game", sheet));
    shelve(revised, played.at > 0 ? cellsIn(played, startOf(revised)) : undefined);
    remove(draft.slot);
    go("puzzle", { puzzle: revised.puzzle });
  });
  const { puzzle, size } = sheet;
  return { job, finish: () => job.start({ puzzle, size }, digitsIn(draft.cells), off) };
}
