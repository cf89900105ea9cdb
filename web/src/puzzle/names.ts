// The words for things that several views name.
import type { Backdrop } from "@board/position.js";
import type { Band } from "nonet";
import type { PuzzleRecord } from "nonet/internal";
import { phrase, t } from "../language/translate";

export const BAND_NAMES: Record<Band, string> = {
  easy: phrase("Easy"),
  medium: phrase("Medium"),
  hard: phrase("Hard"),
  diabolical: phrase("Diabolical"),
};

export const cellName = (side: number, cell: number): string =>
  `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;

/** "Killer, Diagonal", "Killer 6 × 6" or "16 × 16". It is empty for a classic puzzle. */
export function kindOf({ size, rules }: PuzzleRecord): string {
  const names = rules.map((name) => t(name)).join(", ");
  return size === 9 ? names : `${names} ${size} × ${size}`.trim();
}

/** Text in a puzzle's own alphabet, in the one that `cellsOf` reads. */
export const inUsualSymbols = ({ symbols }: Backdrop, text: string): string =>
  text.replace(/[^.]/g, (symbol) =>
    symbols.includes(symbol) ? (symbols.indexOf(symbol) + 1).toString(36) : symbol,
  );

const LARGEST = 25;

/** The sides that can be typed or made, from 4. */
export const SIZES: Record<string, string> = Object.fromEntries(
  Array.from({ length: LARGEST - 3 }, (_, i) => [`${i + 4}`, `${i + 4} × ${i + 4}`]),
);

export const emptyGrid = (side: number): string => ".".repeat(side * side);
