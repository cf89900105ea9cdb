// Puzzles of other sizes and with other rules, which the module answers one at a time.
import { call } from "./module.js";
import { type Check, checked, oneOf, shown, whole } from "./options.js";
import { textOf } from "./puzzles.js";

/** In the order of the enumeration in src/read/question.hpp. */
const QUESTIONS = ["solve", "check", "count", "possible", "why"] as const;
export type Question = (typeof QUESTIONS)[number];

export interface Response {
  gaveUp: boolean;
  /** The answer, which is empty for no solution; or why it gave up. */
  text: string;
  /** If there is not one solution: the prose and drawings that were passed over, or nothing. */
  note: string;
}

const RULES = ["diagonal", "windoku", "antiknight", "antiking", "nonconsecutive", "disjoint"];

export function ruleNames(...more: string[]): Check {
  const known = oneOf(...RULES, ...more);
  return (value, name) => {
    if (typeof value !== "string" && !Array.isArray(value)) {
      throw new TypeError(`${name} are an array of names, not ${shown(value)}`);
    }
    const names: unknown[] = typeof value === "string" ? value.split(",") : Array.from(value);
    return names.map((each) => known(each, "a rule"));
  };
}

export const VARIANT_CHECKS = { size: whole(4, 25), rules: ruleNames(), budget: whole() };

type Options = Record<string, unknown>;

/** A number is what `Array.prototype.map` passes. */
export const variantOptions = (options: unknown): Options =>
  options === undefined || typeof options === "number" ? {} : checked(options, VARIANT_CHECKS);

const LINK_OR_JSON = /f-puzzles\.com|sudokupad\.app|crackingthecryptic|"grid"[\s:[]*\{/;

const mayBeVariant = (puzzle: unknown): boolean =>
  typeof puzzle === "string" && puzzle.length !== 81 && LINK_OR_JSON.test(puzzle);

/** Whether the options, or any of the puzzles, may call for more than the classic engines. */
export function needsVariants(given: unknown, options: Options): boolean {
  if (options.size !== undefined || options.rules !== undefined) return true;
  return Array.isArray(given) ? given.some(mayBeVariant) : mayBeVariant(given);
}

export function respond(question: Question, text: string, options: object = {}): Response {
  return call("askVariant", text, { ...options, question: QUESTIONS.indexOf(question) });
}

function askOne(question: Question, puzzle: unknown, options: Options): unknown {
  const size = (options.size ?? 9) as number;
  const sized = Array.isArray(puzzle) && size !== 9;
  const { gaveUp, text } = respond(
    question,
    sized ? JSON.stringify(puzzle) : textOf(puzzle),
    options,
  );
  if (gaveUp) throw new Error(text);
  if (question === "count") return Number(text);
  if (text === "" || question !== "solve" || !Array.isArray(puzzle)) return text || null;
  const cells = Array.from(text, (symbol) => Number.parseInt(symbol, 36));
  if (puzzle.length !== size) return cells;
  return puzzle.map((_, row) => cells.slice(size * row, size * (row + 1)));
}

/** The answer for one puzzle, or the answers for a list. */
export function ask(question: Question, given: unknown, options: Options): unknown {
  const size = (options.size ?? 9) as number;
  const isRow = (item: unknown) =>
    Array.isArray(item) && item.length !== size * size && !Array.isArray(item[0]);
  if (!Array.isArray(given) || typeof given[0] === "number" || isRow(given[0])) {
    return askOne(question, given, options);
  }
  return Array.from(given, (puzzle, i) => {
    try {
      return askOne(question, puzzle, options);
    } catch (error) {
      (error as Error).message = `puzzle ${i}: ${(error as Error).message}`;
      throw error;
    }
  });
}
