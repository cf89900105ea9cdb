// What keys mean on a board.
import type { Backdrop } from "@board/position.js";
import type { Table } from "./useGame";

/** The letter or figure on a key. With Shift or a Korean layout, only its code tells that. */
export function legendOf({ key, code }: KeyboardEvent): string {
  const figure = /^[a-z\d]$/i.test(key) ? undefined : code.match(/^Digit(.)$/)?.[1];
  const letter = /^[ -~]$/.test(key) ? undefined : code.match(/^Key(.)$/)?.[1];
  return figure ?? letter ?? key.toUpperCase();
}

/** The digit of a key, or 0 for a blank. Where symbols are numbers, A is 10, B is 11, and so on. */
export function digitOf(event: KeyboardEvent, { symbols }: Backdrop): number | undefined {
  const legend = legendOf(event);
  const isCommand = event.altKey || ((event.ctrlKey || event.metaKey) && !/^[1-9]$/.test(legend));
  if (isCommand) return undefined;
  const number = /^[A-Z]$/.test(legend) ? `${Number.parseInt(legend, 36)}` : legend;
  const index = symbols.findIndex((symbol) => [legend, number].includes(symbol.toUpperCase()));
  if (index >= 0) return index + 1;
  return ["0", ".", "DELETE", "BACKSPACE"].includes(legend) ? 0 : undefined;
}

/** Undo or redo, if that is what was pressed and there is something to do. */
export function travelOf(event: KeyboardEvent, { undo, redo }: Table): (() => void) | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  return { Z: event.shiftKey ? redo : undo, Y: redo }[legendOf(event)];
}
