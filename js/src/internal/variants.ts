// Puzzles of other sizes and with other rules, for a page that shows one.
import { call } from "../module.js";
import { textOf } from "../puzzles.js";

export { type Question, type Response, respond } from "../variants.js";

export interface OpenedVariant {
  size: number;
  /** Such as "jigsaw" and "killercage". Empty if it has only boxes. */
  rules: string[];
  /** The setter's own text. */
  title: string;
  /** Prose and drawings that may state a rule which no solver can read. */
  passedOver: string;
  /** The puzzle, as all other functions take it with no option. */
  link: string;
  /** Its 81 cells or 729 pencil marks, if it is after all a classic puzzle. */
  classic: string | null;
}

/**
 * The puzzle in a link, in f-puzzles JSON, or in plain text of a size that it finds for itself.
 * It is `null` for any other text, and a bad link or bad JSON throws.
 */
export function openVariant(text: string): OpenedVariant | null {
  return call("openVariant", textOf(text));
}

/** What write/page/board.js draws a puzzle on. `Backdrop` in its position.js explains the keys. */
export interface Backdrop {
  side: number;
  symbols: string[];
  regions: number[];
  svg: string;
  unit: number;
  margin: number;
  foot: number;
  spots: [x: number, y: number][];
  pitch: number;
}

/** Plain text needs its `size`. */
export function backdrop(puzzle: string, options: { size?: number } = {}): Backdrop {
  return call("backdrop", textOf(puzzle), options);
}

/** An `<svg>` of a puzzle with its rules, and with what `solve` or `possible` has found. */
export function drawVariant(link: string, found?: string): string {
  return call("drawVariant", textOf(link), found ? { found } : {});
}
