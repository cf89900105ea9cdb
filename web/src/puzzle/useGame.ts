import type { Cell } from "@board/position.js";
import { useLayoutEffect, useState } from "preact/hooks";
import { advance, cellsIn, type Game, gameOf, newGame, store } from "./game";

export interface Table {
  game: Game;
  cells: Cell[];
  write(cells: Cell[]): void;
  restart(): void;
  /** Each is absent when there is nothing to do. */
  undo?(): void;
  redo?(): void;
}

export function useGame(puzzle: string, givens: string): Table {
  const [game, setGame] = useState(() => gameOf(puzzle, givens));
  useLayoutEffect(() => store(game), [game]);
  const write = (cells: Cell[]): void => setGame(advance(game, cells));
  const travel = (at: number): (() => void) | undefined =>
    at in game.history ? () => setGame({ ...game, at }) : undefined;
  return {
    game,
    cells: cellsIn(game),
    write,
    restart: () => write(cellsIn(newGame(puzzle, givens))),
    undo: travel(game.at - 1),
    redo: travel(game.at + 1),
  };
}
