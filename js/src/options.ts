// Checks the options of a call, and turns them into what the module takes.

const BEYOND_ANY_RANGE = 1000;

/** Throws unless an option's value is good, and gives what the module takes for it. */
export type Check = (value: unknown, name: string) => unknown;

export function shown(value: unknown): string {
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
}

/** The options that were given. One that has no check is an error, since it may be misspelt. */
export function checked(options: unknown, checks: Record<string, Check>): Record<string, unknown> {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(`options are an object, not ${shown(options)}`);
  }
  const taken: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(checks, name)) {
      throw new TypeError(
        `there is no option ${name}; there are ${Object.keys(checks).join(", ")}`,
      );
    }
    if (value !== undefined && value !== null) taken[name] = checks[name]?.(value, name);
  }
  return taken;
}

/** A bigint goes on as its digits, since JSON has no other way to keep them all. */
export function whole(least = 0, most: number | bigint = 2n ** 64n - 1n): Check {
  return (value, name) => {
    const exact = typeof value === "bigint" || Number.isSafeInteger(value);
    if (!exact || (value as number) < least || (value as number) > most) {
      const large = Number.isInteger(value) && !exact ? "; above 2 ** 53 it must be a bigint" : "";
      throw new RangeError(
        `${name} is a whole number from ${least} to ${most}, not ${shown(value)}${large}`,
      );
    }
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  };
}

export function oneOf(...choices: readonly unknown[]): Check {
  return (value, name) => {
    if (choices.includes(value)) return value;
    throw new RangeError(`${name} is one of ${choices.join(", ")}, not ${shown(value)}`);
  };
}

export const flag = oneOf(true, false);

export const style = oneOf("explainer", "players");

export const word: Check = (value, name) => {
  if (typeof value === "string") return value;
  throw new TypeError(`${name} is a string, not ${shown(value)}`);
};

export const givens = whole(0, BEYOND_ANY_RANGE);

export const tenths: Check = (value) => {
  const scaled = typeof value === "number" ? value * 10 : Number.NaN;
  const fits = scaled >= 0 && scaled <= 10 * BEYOND_ANY_RANGE;
  if (fits && Math.abs(scaled - Math.round(scaled)) < 1e-5) return Math.round(scaled);
  throw new RangeError(`a rating is a figure such as 2.5, not ${shown(value)}`);
};

export function bounds(end: Check): Check {
  return (value, name) => {
    const ends: unknown[] = Array.isArray(value) ? value : [value, value];
    if (ends.length !== 2) {
      throw new TypeError(`${name} is a number or [least, most], not ${shown(value)}`);
    }
    return Array.from(ends, (each) =>
      each === null || each === undefined ? null : end(each, name),
    );
  };
}
