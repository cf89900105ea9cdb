// JavaScript and the command give the same rows, for every job and every kind of puzzle.
import { readFileSync } from "node:fs";
import { convert, generate, run } from "nonet";
import { describe, expect, test } from "vitest";
import { CLASH, command, ROOT, randomSource } from "./support.js";

const SEED = 22;
const below = randomSource(SEED);

/** A puzzle, and the same with a given taken away. */
function pairOf(puzzle) {
  const givens = [...puzzle.matchAll(/[^.]/g)];
  return [puzzle, [...puzzle].with(givens[below(givens.length)].index, ".").join("")];
}

const blanked = (grid) => grid.replace(/./g, (cell) => (below(3) ? cell : "."));
const killer = generate({ seed: SEED, size: 6, rules: ["killer"] });
const game = (name) => readFileSync(`${ROOT}tests/positions/${name}`, "utf8");

const KINDS = [
  ["classic", {}, [...pairOf(generate({ seed: SEED })), CLASH]],
  ["6x6", { size: 6 }, pairOf(generate({ seed: SEED, size: 6 }))],
  ["16x16", { size: 16 }, [blanked(generate({ seed: SEED, size: 16, solved: true }))]],
  ["link", {}, [convert(killer, { to: "link" })]],
  ["saved game", {}, ["hodoku-library-placed.txt", "simple-sudoku-wrong-entry.ss"].map(game)],
];

const JOBS = [
  ["solve", {}],
  ["solve", { all: true, limit: 3 }],
  ["solve", { possible: true }],
  ["count", { limit: 50 }],
  ["check", { why: true }],
  ["check", { answers: true }],
  ["convert", {}],
  ["minimize", { seed: SEED }],
  ["canon", {}],
  ["shuffle", { seed: SEED, copies: 2 }],
  ["explain", { style: "players" }],
  ["hint", { level: 2 }],
  ["rate", {}],
];

/** Without the keys that only say where a row is from, or stand for standard error. */
function shared({ line, source, index, verdict, message, warning, exit_status, ...row }) {
  return row;
}

function expectSame(job, puzzles, options) {
  const words = Object.entries(options).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, String(value)],
  );
  const rows = command([job, ...words, "--to", "json"], puzzles).map((row) => JSON.parse(row));
  const refusal = rows.find((row) => row.status === "unreadable");
  if (refusal) expect(() => run(job, puzzles, options)).toThrow(refusal.reason);
  else expect(run(job, puzzles, options).map(shared)).toEqual(rows.map(shared));
}

describe.each(KINDS)("%s", (_, reading, puzzles) => {
  test.each(JOBS)("%s %o", (job, options) => {
    for (const puzzle of puzzles) expectSame(job, [puzzle], { ...reading, ...options });
  });
});

test.each([{}, { size: 6 }, { size: 16, solved: true }, { size: 6, rules: ["killer"] }])(
  "generate %o",
  (options) => expectSame("generate", [], { ...options, seed: SEED, number: 2 }),
);

test("no job is left out", () => {
  const tried = new Set(["generate", ...JOBS.map(([job]) => job)]);
  expect(() => run("")).toThrow(RegExp(`one of ((${[...tried].join("|")}), )+not`));
});
