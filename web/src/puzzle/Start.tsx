import { cellsOf } from "@board/position.js";
import type { PuzzleRecord } from "nonet/internal";
import type { JSX } from "preact";
import { go, linkTo } from "../shell/route";
import { load } from "../shell/storage";
import { Button } from "../ui/Button";
import { CLASSIC } from "../ui/classic";
import { Notice } from "../ui/Notice";
import { Generator } from "./Generator";
import { advance, cellsIn, GAMES, gameOf, isSolved, store } from "./game";
import { Source } from "./Source";
import { Thumbnail } from "./Thumbnail";

/** A saved game goes on from its own position, and Undo leads back to any that was played here. */
function open(puzzle: string, record?: PuzzleRecord): void {
  if (record?.entries || record?.marks) {
    const { givens, entries, marks } = record;
    store(advance(gameOf(puzzle, givens), cellsOf(CLASSIC, givens, entries, marks)));
  }
  go("puzzle", { puzzle });
}

function Shelf(): JSX.Element | null {
  const games = load(GAMES);
  if (games.length === 0) return null;
  return (
    <section class="stack shelf">
      <h2>Carry on</h2>
      <ul class="gallery">
        {games.map((game) => {
          const cells = cellsIn(game);
          const blanks = cells.filter((cell) => !cell.digit).length;
          const caption = isSolved(cells) ? "Solved" : `${blanks} to go`;
          return (
            <Thumbnail
              key={game.puzzle}
              cells={cells}
              caption={caption}
              onClick={() => open(game.puzzle)}
            />
          );
        })}
      </ul>
    </section>
  );
}

/** The ways to get a puzzle. `text` is that of a link which could not be read, for `problem`. */
export function Start({ text, problem }: { text?: string; problem?: string }): JSX.Element {
  return (
    <>
      <div class="intro">
        <h1>
          Play it, solve it, <em>see why</em>
        </h1>
        <p>Hints that start from your own pencil marks, and a reason for every step.</p>
      </div>
      {problem && (
        <Notice tone="bad" title="The puzzle of this link could not be read">
          {problem}
        </Notice>
      )}
      <div class="start">
        <Generator onPick={open} />
        <section class="card stack">
          <div>
            <h2>Bring your own</h2>
            <p class="muted">
              Paste almost any layout, a grid of another size, or a link to a variant.
            </p>
          </div>
          <Source text={text} onPick={open}>
            <Button icon="grid" href={linkTo("puzzle", { view: "edit" })}>
              Type it in
            </Button>
          </Source>
        </section>
      </div>
      <Shelf />
    </>
  );
}
