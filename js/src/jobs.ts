// Runs any job of the core, which reads the options and the puzzles. core/jobs.cpp is the other end.
import { call, callForText, toJson } from "./module.js";
import { isMany, textOf } from "./puzzles.js";
import type { Row } from "./types.js";

/** So many puzzles fill the engine's lanes, in under 128 KB: V8 is slow to allocate more text. */
const STRETCH = 1536;
const ERROR = 2;

export type Options = Record<string, unknown>;

/** A result that says no more than its line of the command's output is only that line. */
export type Brief = string | Row;

/** A caller's options, with those that a function sets itself. */
export function merged(options: unknown = {}, own?: Options): Options {
  if (typeof options !== "object" || Array.isArray(options)) {
    throw new TypeError(`options are an object, not ${toJson(options)}`);
  }
  return { ...options, ...own };
}

export const listOf = (given: unknown, { size }: Options): readonly unknown[] =>
  isMany(given, size) ? given : [given];

/** `text` with the place of its puzzle, if there is a list. */
const placed = (text: unknown, index: number, many: boolean): string =>
  many ? `puzzle ${index}: ${text}` : String(text);

function request(job: string, options: Options, puzzles: readonly unknown[], first = 0): string {
  const texts = [...puzzles].map(textOf);
  const broken = texts.findIndex((text) => text.includes("\0"));
  if (broken >= 0) throw new Error(`puzzle ${first + broken}: the text holds a NUL character`);
  texts.push("");
  return `${job}\n${toJson(options)}\n${texts.join("\0")}`;
}

/** Above 2 ** 53, a bigint. */
export const wholeOf = (figures: string): number | bigint =>
  Number.isSafeInteger(Number(figures)) ? Number(figures) : BigInt(figures);

function rowOf(line: string, many: boolean): Row {
  const row: Row = JSON.parse(line);
  if (row.warning) console.warn(placed(row.warning, row.index, many));
  if (row.exit_status === ERROR || row.status === "gave up") {
    throw new Error(placed(row.message ?? row.status, row.index, many));
  }
  if (row.count) row.count = wholeOf(line.match(/"count":(\d+)/)?.[1] ?? "");
  return row;
}

/** The results for one puzzle, or for a list. */
export function results(job: string, given: unknown, options: Options, brief?: true): Brief[] {
  if (options.to) throw new TypeError("only run and convert have the option to");
  const puzzles = listOf(given, options);
  const replies: string[] = [];
  // Even an empty list has its options checked. No code of the caller's runs between stretches.
  for (let first = 0; first === 0 || first < puzzles.length; first += STRETCH) {
    const input = request(job, options, puzzles.slice(first, first + STRETCH), first);
    replies.push(callForText("job", input, { first, brief }));
  }
  const found: Brief[] = [];
  for (const reply of replies) {
    const lines = reply.split("\n");
    lines.pop();
    for (const line of lines) found.push(line[0] === "{" ? rowOf(line, puzzles === given) : line);
  }
  return found;
}

export const rows = (job: string, given: unknown, options: Options): Row[] =>
  results(job, given, options) as Row[];

/** What the command would print. It throws at the exit status `failure`, or a worse one. */
export function printed(job: string, given: unknown, options: Options, failure = ERROR): string {
  type Printed = { text: string; messages: string[]; status: number };
  const input = request(job, options, listOf(given, options));
  const { text, messages, status } = call<Printed>("job", input, { print: true });
  if (status >= failure) throw new Error(messages.join("\n"));
  for (const message of messages) console.warn(message);
  return text;
}

/** Which puzzle a result is for. */
export interface Asked {
  puzzle: unknown;
  options: Options;
  fail(why: string): never;
}

/** Makes a function that has one answer for a puzzle, and an array of them for a list. */
export function each<Result extends Brief>(
  job: string,
  how: { brief?: true; own?: Options },
  answer: (result: Result, asked: Asked) => unknown,
): <Answer>(given: unknown, options?: object) => Answer {
  // `puzzles.map(solve)` passes an index and the array, in place of options.
  return (given, asked, mapped?: unknown) => {
    const options = merged(mapped ? {} : asked, how.own);
    const puzzles = listOf(given, options);
    const found = results(job, given, options, how.brief);
    if (found.length !== puzzles.length) {
      throw new TypeError("these options do not give one answer for each puzzle; use run");
    }
    let index = 0;
    const fail = (why: string): never => {
      throw new Error(placed(why, index, puzzles === given));
    };
    // The answers take the place of the results, since a long list is slow to allocate.
    const answers: unknown[] = found;
    for (; index < found.length; index++) {
      answers[index] = answer(found[index] as Result, { puzzle: puzzles[index], options, fail });
    }
    return (puzzles === given ? answers : answers[0]) as never;
  };
}
