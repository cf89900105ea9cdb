// Games as they are stored: each in a slot of its own, as the list of its moves.
import { type Cell, cellsOf } from "@board/position.js";
import type { Params } from "../shell/route";
import { hasUnsaved, load, remove, type Slot, save, storedKeys } from "../shell/storage";

/** All that one cell holds after a move. */
type Change = [cell: number, entry: number, marks: number[], notes: number[]];
type Move = Change[];

export interface Game {
  /** The text that opens it. */
  puzzle: string;
  moves: Move[];
  /** How many of the moves are made. The rest have been undone. */
  at: number;
  /** In milliseconds, as `Date.now` gives them. */
  playedAt: number;
}

/** In a draft, the entries are the givens that are being typed. */
export type Kind = "game" | "draft";

const VERSION = 2;
const KEY = /^nonet\.(game|draft):(.*)\.v2$/s;

const isNumbers = (list: unknown): boolean => Array.isArray(list) && list.every(Number.isInteger);

const isChange = ([cell, entry, marks, notes]: Change): boolean =>
  [[cell, entry], marks, notes].every(isNumbers);

const isGame = ({ puzzle, moves, at, playedAt }: Game): boolean =>
  typeof puzzle === "string" &&
  isNumbers([at, playedAt]) &&
  at >= 0 &&
  at <= moves.length &&
  moves.every((move) => move.every(isChange));

/** The moves that only the incoming game has are made after the stored one's. */
function merge(incoming: Game, stored: Game): Game {
  const playedAt = Math.max(incoming.playedAt, stored.playedAt);
  if (stored.moves.length === 0) return { ...incoming, playedAt };
  const known = stored.moves.map((move) => JSON.stringify(move));
  let from = 0;
  const news = incoming.moves.slice(0, incoming.at).filter((move) => {
    const after = known.indexOf(JSON.stringify(move), from) + 1;
    from = after || from;
    return after === 0;
  });
  if (news.length === 0) return { ...stored, playedAt };
  const moves = [...stored.moves.slice(0, stored.at), ...news];
  return { ...stored, moves, at: moves.length, playedAt };
}

export const slotOf = (kind: Kind, name: string): Slot<Game> => ({
  name: `${kind}:${name}`,
  version: VERSION,
  initial: { puzzle: name, moves: [], at: 0, playedAt: 0 },
  accepts: (value) => isGame(value as Game),
  merge,
});

/** The slot that has a key of the storage, if it is a game's. */
export function slotAt(key: string): { kind: Kind; slot: Slot<Game> } | undefined {
  const [, kind, name] = key.match(KEY) ?? [];
  return name ? { kind: kind as Kind, slot: slotOf(kind as Kind, name) } : undefined;
}

export type Saved = { kind: Kind; slot: Slot<Game>; game: Game };

/** The last one played comes first. */
export const savedGames = (): Saved[] =>
  storedKeys()
    .flatMap((key) => slotAt(key) ?? [])
    .map((found) => ({ ...found, game: load(found.slot) }))
    .sort((a, b) => b.game.playedAt - a.game.playedAt);

export const addressOf = ({ kind, game }: Saved): Params => ({
  puzzle: game.puzzle,
  view: kind === "draft" ? "edit" : undefined,
});

export function cellsIn({ moves, at }: Game, start: Cell[]): Cell[] {
  const cells = [...start];
  for (const [cell, digit, marks, notes] of moves.slice(0, at).flat()) {
    if (start[cell]?.given === false) cells[cell] = { digit, given: false, marks, notes };
  }
  return cells;
}

/** The game with the move that leads to `cells`, or the same game if that is no move. */
export function advance(game: Game, start: Cell[], cells: Cell[]): Game {
  const changes = (position: Cell[]): Change[] =>
    position.map(({ digit, marks, notes = [] }, cell) => [cell, digit, marks, notes]);
  const before = changes(cellsIn(game, start)).map((change) => JSON.stringify(change));
  const move = changes(cells).filter(
    (change, cell) => !start[cell]?.given && JSON.stringify(change) !== before[cell],
  );
  if (move.length === 0) return game;
  return { ...game, moves: [...game.moves.slice(0, game.at), move], at: game.at + 1 };
}

interface FirstGame {
  puzzle: string;
  givens: string;
  history: { entries: string; marks: string }[];
  at: number;
}

/** The first version had all games in one list, each with every position in full. */
export const FIRST_GAMES: Slot<FirstGame[]> = {
  name: "games",
  version: 1,
  initial: [],
  accepts: Array.isArray,
};

function upgraded({ puzzle, givens, history, at }: FirstGame, playedAt: number): Game {
  const start = cellsOf({ side: 9 }, givens);
  let game: Game = { puzzle, moves: [], at: 0, playedAt };
  const made = history.map(({ entries, marks }) => {
    game = advance(game, start, cellsOf({ side: 9 }, givens, entries, marks));
    return game.at;
  });
  return { ...game, at: made[at] ?? game.at };
}

/** Stores games of the first version in their own slots, and gives those that are damaged. */
export function takeOver(games: FirstGame[]): FirstGame[] {
  const now = Date.now();
  return games.filter((old, i) => {
    try {
      const game = upgraded(old, now - i);
      if (isGame(game)) save(slotOf("game", game.puzzle), game);
      return !isGame(game);
    } catch {
      return true;
    }
  });
}

export function upgradeStorage(): void {
  const games = load(FIRST_GAMES);
  const damaged = takeOver(games);
  if (damaged.length === games.length || hasUnsaved()) return;
  if (damaged.length > 0) save(FIRST_GAMES, damaged);
  else remove(FIRST_GAMES);
}
