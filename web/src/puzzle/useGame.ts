import type { Cell } from "@board/position.js";
import { useLayoutEffect, useState } from "preact/hooks";
import { load, save } from "../shell/storage";
import { advance, cellsIn, GAMES, type Game, newGame, shelve } from "./game";

export interface Table {
  game: Game;
  cells: Cell[];
  write(cells: Cell[]): void;
  restart(): void;
  /** Each is absent when there is nothing to do. */
  undo?(): void;
  redo?(): void;
}

/** The stored game of a puzzle, or a new one. */
export function useGame(puzzle: string, givens: string): Table {
  const [game, setGame] = useState(
    () => load(GAMES).find((stored) => stored.puzzle === puzzle) ?? newGame(puzzle, givens),
  );
  // The shelf is read afresh, since another tab may have added to it.
  useLayoutEffect(() => save(GAMES, shelve(load(GAMES), game)), [game]);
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
