import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value extends string> {
  label: string;
  /** The words for each value. */
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** The arrow keys are a radio button's while it has the focus, so a pointer does not leave it there. */
const isByPointer = (event: MouseEvent): boolean => event.detail > 0;

/** One of a few values, all on show. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice" aria-label={props.label}>
      {(Object.keys(props.options) as Value[]).map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
            onClick={(event) => isByPointer(event) && event.currentTarget.blur()}
          />
          {props.options[value]}
        </label>
      ))}
    </fieldset>
  );
}

/** One of many values, in a list that drops down. */
export function Select<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        aria-label={props.label}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {(Object.keys(props.options) as Value[]).map((value) => (
          <option key={value} value={value}>
            {props.options[value]}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The option that a link or the storage names, if there is such. */
export function optionOf<Value extends string>(
  options: Record<Value, unknown>,
  name: unknown,
): Value | undefined {
  return (Object.keys(options) as Value[]).find((value) => value === name);
}
