import assert from "node:assert/strict";
import { check, count, generate, possible, solve, solveAll } from "nonet";
import { onTestFinished, test, vi } from "vitest";

const SIX = ".......263....46...1....5....4....31";
const SOLVED = "345126126345254613613452531264462531";

test("a sized grid is answered in its own form", () => {
  assert.deepEqual(solve([SIX, `11${SIX.slice(2)}`], { size: 6 }), [SOLVED, null]);
  const cells = Array.from(SIX, (cell) => Number(cell) || 0);
  assert.deepEqual(solve(cells, { size: 6 }), Array.from(SOLVED, Number));
  const rows = (line) => line.match(/.{6}/g).map((row) => Array.from(row, (c) => Number(c) || 0));
  assert.deepEqual(solve([rows(SIX)], { size: 6 }), [rows(SOLVED)]);
  assert.equal(possible(SIX, { size: 6 }).replaceAll(".", ""), SOLVED);
  assert.equal(count(".".repeat(16), { size: 4, rules: ["diagonal"] }), 48);
  assert.throws(() => count(".".repeat(36), { size: 6, budget: 100 }), /gave up/);
});

test("JSON needs no option, and an unknown rule is named", () => {
  const killer = generate({ seed: 1, size: 6, rules: ["killer", "jigsaw"] });
  assert.equal(check(killer), "unique");
  assert.equal(solve(JSON.parse(killer)), JSON.parse(killer).solution.join(""));
  assert.throws(() => solve(JSON.stringify({ ...JSON.parse(killer), lockout: [1] })), /lockout/);
});

test("a 16x16 is answered in its own symbols, or as numbers", () => {
  const size = 16;
  const full = generate({ seed: 1, size, solved: true });
  const numbers = Array.from(full, (symbol) => Number.parseInt(symbol, 36));
  const hex = numbers.map((digit) => (digit - 1).toString(16).toUpperCase()).join("");
  assert.equal(solve(`.${hex.slice(1)}`, { size }), hex);
  assert.deepEqual(solve(numbers.with(0, 0), { size }), numbers);
  const open = hex.replace(/[1-3]/g, ".");
  const all = [...solveAll(open, { size })];
  assert.equal(new Set(all).size, count(open, { size }));
  assert.ok(all.includes(hex));
});

test("prose that was not read throws, or else is a warning", () => {
  const grid = Array(4).fill(Array(4).fill({}));
  const puzzle = { size: 4, grid, ruleset: "Digits on the line are odd." };
  assert.throws(() => count([puzzle]), /^Error: puzzle 0: .*not read.*ignoreProse/);
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  assert.equal(count(puzzle, { ignoreProse: true }), 288);
  assert.match(warn.mock.calls.join(), /not read/);
});
