// The bench's switches: one for each clue and each given.
import type { JSX } from "preact";
import { t } from "../language/translate";
import type { Named, Sheet } from "./jobs";
import { cellName } from "./names";
import type { Table } from "./useGame";

export interface Switch {
  /** Its place among the clues. A given has none. */
  index?: number;
  cells: number[];
  label: string;
  on: boolean;
}

export function switchesOf(sheet: Sheet, { cells, start }: Table, off: number[]): Switch[] {
  const { size, backdrop } = sheet;
  const clues = sheet.clues.map(({ name, value, cells }, index) => {
    const place = cells[0] === undefined ? "" : `· ${cellName(size, cells[0])}`;
    const label = [t(name), value, place].filter((part) => part || part === 0).join(" ");
    return { index, cells, label, on: !off.includes(index) };
  });
  const givens = cells.flatMap(({ digit }, cell) => {
    const symbol = backdrop.symbols[(digit || (start[cell]?.digit ?? 0)) - 1];
    const label = `${cellName(size, cell)} = ${symbol}`;
    return symbol ? { cells: [cell], label, on: digit > 0 } : [];
  });
  return [...clues, ...givens];
}

/** Those that `check` has named. It was given only the clues that are on, and counts among those. */
export function named(switches: Switch[], side: number, names: Named[] = []): Switch[] {
  const on = switches.filter((each) => each.on);
  const givenAt = (name?: string): Switch | undefined =>
    on.find(({ index, cells: [cell = 0] }) => index === undefined && cellName(side, cell) === name);
  return names.flatMap(
    ({ index, cells }) => (index === undefined ? givenAt(cells[0]) : on[index]) ?? [],
  );
}

interface CluesProps {
  switches: Switch[];
  conflict: Switch[];
  spare: Switch[];
  onFlip(chosen: Switch): void;
  /** The cells of the switch that has the pointer or the focus. */
  onPoint(cells: number[]): void;
}

export function Clues({ switches, conflict, spare, onFlip, onPoint }: CluesProps): JSX.Element {
  return (
    <fieldset class="chips clues">
      <legend>{t("Clues and givens")}</legend>
      {switches.map((each) => (
        <label
          key={each.index ?? `given ${each.cells[0]}`}
          onMouseEnter={() => onPoint(each.cells)}
          onMouseLeave={() => onPoint([])}
        >
          <input
            type="checkbox"
            checked={each.on}
            onChange={() => onFlip(each)}
            onFocus={() => onPoint(each.cells)}
            onBlur={() => onPoint([])}
          />
          {each.label}
          {conflict.includes(each) && <span class="tag bad">{t("in conflict")}</span>}
          {spare.includes(each) && <span class="tag info">{t("spare")}</span>}
        </label>
      ))}
    </fieldset>
  );
}
