import type { Cell } from "@board/position.js";
import type { JSX } from "preact";
import { Button } from "../ui/Button";
import { DIGITS } from "./game";

interface KeypadProps {
  cells: Cell[];
  pencil?: boolean;
  /** 0 erases. */
  onDigit(digit: number): void;
}

export function Keypad({ cells, pencil, onDigit }: KeypadProps): JSX.Element {
  const left = (digit: number): number =>
    Math.max(0, 9 - cells.filter((cell) => cell.digit === digit).length);
  return (
    <fieldset class={`keypad ${pencil ? "pencil" : ""}`} aria-label="Digits">
      {DIGITS.map((digit) => (
        <Button
          key={digit}
          label={`${digit}`}
          title={`${left(digit)} left`}
          onClick={() => onDigit(digit)}
        >
          <b class={left(digit) === 0 ? "spent" : undefined}>{digit}</b>
          <small>{left(digit) || ""}</small>
        </Button>
      ))}
      <Button icon="erase" label="Erase" onClick={() => onDigit(0)} />
    </fieldset>
  );
}
