import type { Cell } from "@board/position.js";
import type { Clue } from "nonet/internal";
import type { JSX } from "preact";
import { t } from "../language/translate";
import { combinations, digitsTo } from "./game";
import type { Sheet } from "./jobs";

const MOST_SHOWN = 60;

export const isCage = ({ rule, value }: Clue): boolean => rule === "killercage" && !!value;

/** The ways to make a cage's total with the digits that it holds so far. */
function waysFor(cage: Clue, cells: Cell[], side: number): number[][] {
  const held = cage.cells.map((cell) => cells[cell]?.digit ?? 0).filter(Boolean);
  const rest = held.reduce((total, digit) => total - digit, cage.value ?? 0);
  const free = digitsTo(side).filter((digit) => !held.includes(digit));
  const ways: number[][] = [];
  if (new Set(held).size < held.length) return ways;
  for (const way of combinations(rest, cage.cells.length - held.length, free)) {
    if (ways.push([...held, ...way].sort((a, b) => a - b)) > MOST_SHOWN) break;
  }
  return ways;
}

interface CombinationsProps {
  sheet: Sheet;
  cells: Cell[];
  selected: number;
}

/** Those of each cage that the selected cell is in. */
export function Combinations({ sheet, cells, selected }: CombinationsProps): JSX.Element {
  const { symbols } = sheet.backdrop;
  const cages = sheet.clues.filter((clue) => isCage(clue) && clue.cells.includes(selected));
  const show = (cage: Clue): JSX.Element => {
    const ways = waysFor(cage, cells, sheet.size);
    return (
      <ul key={cage} class="counts">
        <li class="total">
          {t("Total {total}, cells {count}", { total: cage.value ?? 0, count: cage.cells.length })}
        </li>
        {ways.slice(0, MOST_SHOWN).map((way) => (
          <li key={way.join()}>{way.map((digit) => symbols[digit - 1]).join(" ")}</li>
        ))}
        {ways.length > MOST_SHOWN && <li>…</li>}
        {ways.length === 0 && <li>{t("None fits the digits in it")}</li>}
      </ul>
    );
  };
  return (
    <section class="combinations" aria-label={t("Combinations")} aria-live="polite">
      {cages.map(show)}
      {cages.length === 0 && <p class="muted">{t("Select a cell of a cage that has a total.")}</p>}
    </section>
  );
}
