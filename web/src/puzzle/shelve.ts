// Puts puzzles among the stored games.
import { type Cell, cellsOf } from "@board/position.js";
import type { PuzzleRecord } from "nonet/internal";
import { go } from "../shell/route";
import { load, save } from "../shell/storage";
import { startOf } from "./game";
import { advance } from "./saved";
import { slotFor } from "./useGame";

/** With `cells`, the game goes on from those, and Undo leads back to what was played before. */
export function shelve(record: PuzzleRecord, cells?: Cell[]): void {
  const slot = slotFor("game", record);
  const stored = load(slot);
  const game = cells ? advance(stored, startOf(record), cells) : stored;
  save(slot, { ...game, puzzle: record.puzzle, playedAt: Date.now() }, stored);
}

/** Opens a puzzle, or a saved game at its own position. */
export function open(record: PuzzleRecord): void {
  const { size, givens, entries, marks = record.candidates } = record;
  if (entries || record.marks) shelve(record, cellsOf({ side: size }, givens, entries, marks));
  go("puzzle", { puzzle: record.puzzle });
}
