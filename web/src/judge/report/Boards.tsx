import { type Cell, cellsOf } from "@board/position.js";
import type { Finding } from "nonet/internal";
import type { JSX } from "preact";
import { t } from "../../language/translate";
import { Board } from "../../ui/Board";
import { CLASSIC } from "../../ui/classic";

export function Figure({ cells, caption }: { cells: Cell[]; caption: string }): JSX.Element {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <Board cells={cells} label={caption} />
    </figure>
  );
}

interface BoardsProps {
  puzzle: string;
  solution: string;
  finding: Finding;
}

/** Among more blanks than this, to mark them would show nothing. */
const MOST_MARKED = 20;

/** A puzzle, what the program made of it with the faulty cells marked, and a right answer. */
export function Boards({ puzzle, solution, finding }: BoardsProps): JSX.Element {
  const { printed, faulty_cells: faulty = [] } = finding;
  const blanks = puzzle.split(".").length - 1;
  const focus = (cells: Cell[]): Cell[] =>
    cells.map((cell) => (cell.given || blanks > MOST_MARKED ? cell : { ...cell, tone: "focus" }));
  const answer = cellsOf(CLASSIC, printed ?? "").map(
    (cell, i): Cell => ({
      ...cell,
      given: puzzle[i] !== ".",
      tone: faulty.includes(i) ? "fault" : undefined,
    }),
  );
  return (
    <div class="evidence">
      <Figure
        cells={focus(cellsOf(CLASSIC, puzzle))}
        caption={
          blanks === 1 ? t("Input, with 1 blank") : t("Input, with {blanks} blanks", { blanks })
        }
      />
      {printed && <Figure cells={answer} caption={t("Your answer")} />}
      {blanks > 0 && (
        <Figure cells={focus(cellsOf(CLASSIC, puzzle, solution))} caption={t("A right answer")} />
      )}
    </div>
  );
}
