import type { Cell } from "@board/position.js";
import type { PuzzleRecord } from "nonet/internal";
import { type Slot, useStored } from "../shell/storage";
import { startOf } from "./game";
import { advance, cellsIn, type Game, type Kind, slotOf } from "./saved";

export interface Table {
  slot: Slot<Game>;
  start: Cell[];
  /** With the marks that entries hide. */
  cells: Cell[];
  write(cells: Cell[]): void;
  /** Each is absent when there is nothing to do. */
  undo?(): void;
  redo?(): void;
}

/** A classic puzzle is one game, whether it comes as cells or as a link. */
export const slotFor = (kind: Kind, record: PuzzleRecord): Slot<Game> =>
  slotOf(kind, record.classic ?? record.puzzle);

/** In a draft the givens can be changed. */
export const startFor = (kind: Kind, record: PuzzleRecord): Cell[] =>
  startOf(record).map((content) => ({ ...content, given: content.given && kind === "game" }));

export function useGame(kind: Kind, record: PuzzleRecord): Table {
  const slot = slotFor(kind, record);
  const start = startFor(kind, record);
  const [game, setGame] = useStored(slot);
  const store = (next: Game): void => {
    if (next !== game) setGame({ ...next, puzzle: record.puzzle, playedAt: Date.now() });
  };
  const travel = (at: number): (() => void) | undefined =>
    at >= 0 && at <= game.moves.length ? () => store({ ...game, at }) : undefined;
  return {
    slot,
    start,
    cells: cellsIn(game, start),
    write: (cells) => store(advance(game, start, cells)),
    undo: travel(game.at - 1),
    redo: travel(game.at + 1),
  };
}
